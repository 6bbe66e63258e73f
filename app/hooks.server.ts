import { getRequestEvent } from '$app/server';
import { m } from '$lib/paraglide/messages.js';
import { baseLocale, extractLocaleFromHeader, toLocale } from '$lib/paraglide/runtime.js';
import { COOKIES, themeOf } from '$lib/shared/shell/preferences.ts';
import { takeLocaleFrom } from '$lib/shared/text/locale.ts';
import type { Handle, HandleFetch, HandleServerError, RequestEvent } from '@sveltejs/kit';

type LogError = (doing: string, error: unknown) => void;
type ReadApi = (url: string, cookie: string) => Promise<{ status: number; text: string }>;

takeLocaleFrom(() => getRequestEvent().locals.regionalLocale);

/**
 * Returns the chosen language or else the browser's, in the first variety of it that the browser
 * names.
 */
function localeOf({ cookies, request }: RequestEvent): string {
  const language =
    toLocale(cookies.get(COOKIES.language)) ?? extractLocaleFromHeader(request) ?? baseLocale;
  const region = new RegExp(`\\b${language}(-[a-z]{2})\\b`, 'i');
  return language + (region.exec(request.headers.get('accept-language') ?? '')?.[1] ?? '');
}

export const handle: Handle = async ({ event, resolve }) => {
  const lang = (event.locals.regionalLocale = localeOf(event));
  const theme = themeOf(event.cookies.get(COOKIES.theme));
  const outdated = `<p class="outdated">${m.browser_outdated()}`;
  const response = await resolve(event, {
    transformPageChunk: ({ html }) =>
      html
        .replace('lang="%lang%" data-theme="%theme%"', `lang="${lang}" data-theme="${theme}"`)
        .replace('<p class="outdated">%outdated%', outdated),
  });
  // A page is made for one viewer and holds the server's time.
  response.headers.set('cache-control', 'private, no-store');
  // server/http/framing.ts says so for a public event's standings, and a frame can send no header.
  if (event.request.headers.get('x-tablecall-may-be-framed') === 'true' && response.ok) {
    const policy = response.headers.get('content-security-policy') ?? '';
    response.headers.set(
      'content-security-policy',
      policy.replace("frame-ancestors 'self'", 'frame-ancestors *'),
    );
  }
  return response;
};

/** The API is express's, so SvelteKit cannot answer a page's reads by itself. */
export const handleFetch: HandleFetch = async ({ event, request, fetch }) => {
  const { origin, pathname, search } = new URL(request.url);
  if (origin !== event.url.origin || !pathname.startsWith('/api/')) return fetch(request);
  const readApi = Reflect.get(globalThis, Symbol.for('tablecall.readApi')) as ReadApi;
  const { status, text } = await readApi(
    pathname + search,
    event.request.headers.get('cookie') ?? '',
  );
  return new Response(text || null, { status });
};

/** SvelteKit's own handler would print each missing page, in colour and with its address. */
export const handleError: HandleServerError = ({ error, event, status }) => {
  if (status < 500) return;
  const logError = Reflect.get(globalThis, Symbol.for('tablecall.logError')) as LogError;
  logError(`rendering ${event.route.id}`, error);
};
