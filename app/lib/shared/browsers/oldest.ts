/**
 * The build and its check target these browsers. The script in app.html leaves older browsers with
 * the server's HTML.
 */
export const OLDEST_BROWSERS = { chrome: 94, firefox: 115, safari: 15.4, ios: 15.4 };

/**
 * The app uses these features, which some of the oldest browsers lack. `polyfills.ts` supplies
 * each.
 */
export const POLYFILLED = [
  'Array.prototype.findLast',
  'Array.prototype.findLastIndex',
  'Array.prototype.toReversed',
  'Array.prototype.toSorted',
  'Array.prototype.toSpliced',
  'Array.prototype.with',
  'AbortSignal.timeout',
  'AbortSignal.prototype.throwIfAborted',
  'Intl.supportedValuesOf',
  'reportError',
  'structuredClone',
];
