import { getRequestEvent } from '$app/server';
import { paraglideMiddleware } from '$lib/paraglide/server.js';
import { THEME_COOKIE, themeOf } from '$lib/shell/theme.ts';
import { readRegionalLocaleFrom } from '$lib/text/locale.ts';
import type { Handle, HandleFetch } from '@sveltejs/kit';

readRegionalLocaleFrom(() => getRequestEvent().locals.regionalLocale);

/** The first regional variety of the language that the browser names, if any. */
function varietyOf(language: string, request: Request): string {
  const variety = new RegExp(`\\b${language}-[a-z]{2}\\b`, 'i');
  return variety.exec(request.headers.get('accept-language') ?? '')?.[0] ?? language;
}

export const handle: Handle = ({ event, resolve }) =>
  paraglideMiddleware(event.request, async ({ locale }) => {
    const lang = (event.locals.regionalLocale = varietyOf(locale, event.request));
    const theme = themeOf(event.cookies.get(THEME_COOKIE));
    const response = await resolve(event, {
      transformPageChunk: ({ html }) =>
        html.replace('lang="%lang%" data-theme="%theme%"', `lang="${lang}" data-theme="${theme}"`),
    });
    // A page is made for one viewer and holds the server's time.
    response.headers.set('cache-control', 'private, no-store');
    return response;
  });

/** The API is express's, so SvelteKit cannot answer a page's reads by itself. */
export const handleFetch: HandleFetch = ({ event, request, fetch }) => {
  const { origin, pathname, search } = new URL(request.url);
  if (origin !== event.url.origin || !pathname.startsWith('/api/')) return fetch(request);
  const apiOrigin = Reflect.get(globalThis, Symbol.for('tablecall.apiOrigin')) as string;
  return globalThis.fetch(apiOrigin + pathname + search, {
    headers: { cookie: event.request.headers.get('cookie') ?? '', 'accept-encoding': 'identity' },
  });
};
