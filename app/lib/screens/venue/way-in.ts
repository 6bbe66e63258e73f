import type { WayIn } from '$protocol/venues.ts';
import { createContext } from 'svelte';

/**
 * Gives what only the room may read. That is null on a screen which was opened by a public or a
 * share link.
 */
export const [getWayIn, setWayIn] = createContext<() => WayIn | null>();
