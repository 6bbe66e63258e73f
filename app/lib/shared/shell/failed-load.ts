import { goto } from '$app/navigation';
import { navigating, page } from '$app/state';
import { isServed, keepTrying, reloadIfSeldom } from '$lib/shared/api/healing.ts';
import { m } from '$lib/paraglide/messages.js';
import { toast } from '$lib/shared/ui/toasts.svelte.ts';
import type { HandleClientError } from '@sveltejs/kit';

/** The page is on its way out, and nothing is to be drawn meanwhile. */
const forEver = new Promise<never>(() => {});

/**
 * When a page's script or data does not come, what is on show stays: a player's table is worth more
 * than an error. SvelteKit draws its error page only once this has returned.
 */
export const handleFailedLoad: HandleClientError = async ({ error, event: { url }, status }) => {
  if (status === 404) return;
  console.error(error);
  const isReachable = await isServed();
  const isLeaving = navigating.to?.url.href === url.href && url.href !== page.url.href;

  if (isLeaving && isReachable) {
    // Most browsers never retry a script that has failed, and after an upgrade it is gone.
    if (navigating.type === 'popstate') location.reload();
    else location.assign(url);
    return forEver;
  }
  if (!isReachable) toast(m.unreachable(), 'bad');
  if (isLeaving) {
    // A new navigation ends the failed one. Back has already left this page's place in the history.
    const replaceState = navigating.type !== 'popstate';
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- the page's own address
    return goto(page.url, { replaceState, noScroll: true, keepFocus: true });
  }

  if (!isReachable) {
    await new Promise<void>((back) => keepTrying(async () => (await isServed()) && (back(), true)));
  }
  if (url.href === location.href && reloadIfSeldom()) return forEver;
};
