// Finds unused files, exports and dependencies. --production reads only the patterns that end in
// "!", and so finds what the tests alone keep alive; --cycles finds imports that run in a circle.
/** @type {import('knip').KnipConfig} */
export default {
  entry: [
    'app/routes/**/+*.{ts,svelte}!',
    'app/{hooks.*,service-worker}.ts!',
    '{engine/index,server/cli/main}.ts!',
    'test/**/*.test.ts',
    'test/bench/*.bench.ts',
    'test/push/support/child.ts',
  ],
  project: ['{app,engine,server}/**/*.{ts,svelte}!', 'test/**/*.{ts,mjs}'],
  paths: {
    '$lib/*': ['app/lib/*'],
    $engine: ['engine/index.ts'],
    '$protocol/*': ['server/protocol/*'],
  },
  rules: { cycles: 'error' },
  // app/project.inlang/settings.json names it by its path.
  ignoreDependencies: ['@inlang/plugin-message-format'],
  // The messages are compiled by a build or a check, which may not have run yet.
  ignoreUnresolved: [/paraglide/],
  ignoreBinaries: ['pdftotext', 'pdftoppm'],
};
