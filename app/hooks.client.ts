import { overwriteGetLocale, type Locale } from '$lib/paraglide/runtime.js';
import { regionalLocale } from '$lib/text/locale.ts';

// The server has chosen, and a change reloads the page. Else each message would read the cookies.
const language = regionalLocale().split('-')[0] as Locale;
overwriteGetLocale(() => language);
