import { paraglideVitePlugin } from '@inlang/paraglide-js';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

// What a phone loads compresses better as two files than as thirty. Each takes its imports along.
const CHUNKS = [
  {
    name: 'base',
    test: /node_modules[\\/]svelte[\\/]|lib[\\/](api|shell)[\\/](?!AccountMenu)|offline[\\/]storage|ui[\\/](Form|Lazy|TextField)\./,
  },
  {
    name: 'tournament',
    test: /lib[\\/](player[\\/](?!extras)|live[\\/](?!socket)|offline[\\/](?!storage)|outlook[\\/]offered)|DecksLink/,
  },
];

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [
    paraglideVitePlugin({
      project: './app/project.inlang',
      outdir: './app/lib/paraglide',
      // The hooks choose the language, so no phone needs the code that would.
      strategy: ['baseLocale'],
    }),
    sveltekit(),
  ],
  build: {
    // The libraries and the font that the pages carry ask for their notices to go with them.
    license: !isSsrBuild && { fileName: 'licenses.txt' },
    // Its lists name every chunk of every page, to every phone. A first page has SvelteKit's own.
    modulePreload: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: isSsrBuild ? [] : CHUNKS,
        },
      },
    },
  },
  server: { fs: { allow: ['engine', 'server/protocol'] } },
}));
