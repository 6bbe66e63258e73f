import adapter from '@sveltejs/adapter-node';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // SvelteKit's own root component is not ours to mend.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter(),
    files: { src: 'app', assets: 'app/static' },
    alias: {
      $engine: 'engine/index.ts',
      $protocol: 'server/protocol',
      $tournament: 'server/tournament',
      $view: 'server/tournament/view',
    },
    csp: {
      directives: {
        'default-src': ['self'],
        'script-src': ['self'],
        // Server-rendered components carry style attributes.
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['self'],
        'frame-ancestors': ['self'],
      },
    },
    // The type checkers read the source alone.
    typescript: {
      config: (config) => {
        config.include = config.include.filter((path) => !path.startsWith('../test'));
      },
    },
  },
};
