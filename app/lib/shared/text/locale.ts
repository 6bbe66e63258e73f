import { overwriteGetLocale, type Locale } from '$lib/paraglide/runtime.js';

/**
 * Returns the page's language in the reader's own variety, such as en-GB, which sets how dates are
 * written.
 */
export let regionalLocale: () => string;

/** The server chooses for each request, and the browser reads that choice from the page. */
export function takeLocaleFrom(source: () => string): void {
  regionalLocale = source;
  overwriteGetLocale(() => source().slice(0, 2) as Locale);
}
