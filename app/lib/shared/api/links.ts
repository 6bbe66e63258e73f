// Browsers skip tabs and line breaks, and read a second slash or a backslash as another host.
const LOCAL_PATH = /^\/(?![\s/\\])/;
const ACCOUNT_PAGES = ['/sign-in', '/sign-up', '/recover'];

/** These open for a Tournament's Organizers or Judges alone. */
export const STAFF_PAGE = /^\/t\/[^/]+\/(desk|judge|again|checks)\b/;

/** Returns where to go after signing in: `?next=`, as long as it stays on this site. */
export function nextPath(url: URL): string {
  const next = url.searchParams.get('next') ?? '';
  if (!LOCAL_PATH.test(next)) return '/';
  const { pathname, search } = new URL(next, url);
  // Resolving dot segments can leave two slashes in front.
  return LOCAL_PATH.test(pathname) && !ACCOUNT_PAGES.includes(pathname) ? pathname + search : '/';
}

/** Returns the path for signing in or up that leads back to `url`. */
export function accountPath(path: '/sign-in' | '/sign-up' | '/recover', url: URL): string {
  const next = ACCOUNT_PAGES.includes(url.pathname) ? nextPath(url) : url.pathname + url.search;
  return next === '/' ? path : `${path}?next=${encodeURIComponent(next)}`;
}

export const profilePath = (username: string): string => `/u/${encodeURIComponent(username)}`;
