import { paraglideVitePlugin } from '@inlang/paraglide-js';
import { sveltekit } from '@sveltejs/kit/vite';
import { resolve } from 'node:path';
import type { Plugin } from 'postcss';
import { defineConfig } from 'vite';
import { trimColyseus } from './app/bundling/trim-colyseus.ts';
import { trimFrameworks } from './app/bundling/trim-frameworks.ts';
import { OLDEST_BROWSERS } from './app/lib/shared/browsers/oldest.ts';

// What a phone loads compresses better as one file than as thirty. These take their imports along.
const PLAYERS_PAGE = {
  name: 'page',
  test: /hooks\.client|generated[\\/]root\.|routes[\\/](\+(layout|error)|t[\\/]\[id\][\\/]\+\w+)\./,
};

const RECEIVE_ONLY = {
  find: /^@colyseus\/msgpackr$/,
  replacement: resolve('app/lib/live/receive-only.ts'),
};

/** Chromium has `dvh` from 108 on, and the build's target adds no fallback for it. */
const viewportFallback: Plugin = {
  postcssPlugin: 'viewport-fallback',
  Once: (sheet) =>
    void sheet.walkDecls((declaration) => {
      const value = declaration.value.replace(/(\d)dvh\b/g, '$1vh');
      if (value !== declaration.value) declaration.cloneBefore({ value });
    }),
};

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [
    paraglideVitePlugin({
      project: './app/project.inlang',
      outdir: './app/lib/paraglide',
      // The hooks choose the language, so no phone needs the code that would.
      strategy: ['baseLocale'],
    }),
    sveltekit(),
    trimColyseus,
    trimFrameworks,
  ],
  resolve: { alias: command === 'build' && !isSsrBuild ? [RECEIVE_ONLY] : [] },
  css: { postcss: { plugins: [viewportFallback] } },
  // Otherwise a worker is one file, and would carry the polyfills to every phone.
  worker: { format: 'es' },
  build: {
    // The oldest browsers have all of ES2022 but two things, which test/app/old-browsers looks for.
    // Naming them here would rewrite every private field, at a cost of 7 KB to each phone.
    target: 'es2022',
    cssTarget: Object.entries(OLDEST_BROWSERS).map((entry) => entry.join('')),
    // The libraries and the font that the pages carry ask for their notices to go with them.
    license: !isSsrBuild && { fileName: 'licenses.txt' },
    // Its lists name every chunk of every page, to every phone. A first page has SvelteKit's own.
    modulePreload: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: isSsrBuild ? [] : [PLAYERS_PAGE],
        },
      },
    },
  },
  server: { fs: { allow: ['engine', 'server/protocol', 'server/tournament'] } },
}));
