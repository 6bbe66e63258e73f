import { overwriteGetLocale, type Locale } from '$lib/paraglide/runtime.js';
import { regionalLocale } from '$lib/text/locale.ts';
import type { ClientInit } from '@sveltejs/kit';

/** The server has chosen the language, and a change reloads the page: no message need ask again. */
export const init: ClientInit = () => {
  const language = regionalLocale().split('-')[0] as Locale;
  overwriteGetLocale(() => language);
};
