import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { PartsAnswer } from '$protocol/parts.ts';
import type { WayIn } from '$protocol/venues.ts';

/** An event's tile is first drawn from these. */
export interface FirstLook {
  page: PartsAnswer;
  wayIn: WayIn | null;
}

/** Each event's tile tells the wall this much of itself. */
export interface Shown {
  live: LiveTournament;
  startedAt: () => number | undefined;
}
