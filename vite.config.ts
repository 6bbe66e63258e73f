import { paraglideVitePlugin } from '@inlang/paraglide-js';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

// What nearly every page loads compresses better as one file than as twenty.
const EVERY_PAGE = [
  /node_modules[\\/]svelte[\\/]/,
  /lib[\\/](api|shell)[\\/]/,
  /lib[\\/]ui[\\/](Badge|Checkbox|EmptyState|Flaps|Form|Paged|Tabs|TextField)\./,
];

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [
    paraglideVitePlugin({
      project: './app/project.inlang',
      outdir: './app/lib/paraglide',
      strategy: ['cookie', 'preferredLanguage', 'baseLocale'],
    }),
    sveltekit(),
  ],
  build: {
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: isSsrBuild
            ? []
            : [{ name: 'base', test: (id: string) => EVERY_PAGE.some((path) => path.test(id)) }],
        },
      },
    },
  },
  server: { fs: { allow: ['engine', 'server/protocol'] } },
}));
