import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
import { isLocalHost } from './networks.ts';

export const needsWifi = (): boolean => isLocalHost(new URL(linkForPhones('/')).hostname);

/**
 * Returns what a player types to get to the form for a short code. A browser adds `http://` by
 * itself, and that leads nowhere on a server that speaks only HTTPS on a port of its own.
 */
export const shortAddress = (): string =>
  linkForPhones('/j').replace(/^http:\/\/|^https:\/\/(?=[^:]+$)/, '');
