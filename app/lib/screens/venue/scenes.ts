import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { runningRound } from '$view/progress.ts';
import { championsOf } from '$view/champions.ts';
import { isSettledIn } from './moments.ts';

export type Scene = 'pairings' | 'standings' | 'bracket' | 'champion';

const SEATS_FOUND_AT_A_GLANCE = 8;

/** Returns the scenes that the room needs to see right now, in turn. */
export function scenesOf(live: LiveTournament): Scene[] {
  const { view } = live;
  const bracket: Scene[] = live.bracket ? ['bracket'] : [];
  if (view.status === 'finished') {
    return championsOf(live).length > 0 ? ['champion', 'standings', ...bracket] : ['standings'];
  }

  const matches = runningRound(view)?.matches ?? [];
  if (matches.every(({ wins }) => wins)) return bracket.length > 0 ? bracket : ['standings'];
  if (live.bracket) {
    const isSmall = matches.flatMap(({ seats }) => seats).length <= SEATS_FOUND_AT_A_GLANCE;
    return isSmall ? bracket : ['pairings', ...bracket];
  }
  return isSettledIn(matches) ? ['pairings', 'standings'] : ['pairings'];
}
