let read = (): string => document.documentElement.lang;

/** The page's language in the reader's own variety, such as en-GB: it sets how dates are written. */
export const regionalLocale = (): string => read();

/** For the server, where there is no document and each request has its own reader. */
export function readRegionalLocaleFrom(source: () => string): void {
  read = source;
}
