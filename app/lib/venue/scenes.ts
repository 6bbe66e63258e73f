import type { BracketSlot } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { roundsBeforeBracket } from '$lib/text/rounds.ts';
import { championOf } from '$lib/tournament/ranking.ts';
import { runningRound } from '$protocol/progress.ts';

export type Scene = 'pairings' | 'standings' | 'bracket' | 'champion';

const MOST_SEATS = 16;
const SEATS_KEPT_IN_VIEW = 8;

export const seatCount = (slots: { seats: unknown[] }[]): number =>
  slots.reduce((sum, { seats }) => sum + seats.length, 0);

/** The bracket from the latest Round on, or from earlier if there is room; none while too large. */
export function bracketColumns(live: LiveTournament): { stage: number; slots: BracketSlot[] }[] {
  const latest = live.view.rounds.length - roundsBeforeBracket(live.view) - 1;
  const columns = (live.bracket?.rounds ?? [])
    .map(({ slots }, stage) => ({ stage, slots }))
    .filter(({ stage, slots }) => stage >= latest || seatCount(slots) <= SEATS_KEPT_IN_VIEW);
  return columns.some(({ slots }) => seatCount(slots) > MOST_SEATS) ? [] : columns;
}

/** What the room needs to see right now, in turn. */
export function scenesOf(live: LiveTournament): Scene[] {
  const { view } = live;
  const bracket: Scene[] = bracketColumns(live).length > 0 ? ['bracket'] : [];
  if (view.status === 'finished') {
    return championOf(live) ? ['champion', 'standings', ...bracket] : ['standings'];
  }

  const matches = runningRound(view)?.matches ?? [];
  if (matches.every(({ wins }) => wins)) return bracket.length > 0 ? bracket : ['standings'];
  if (live.bracket) {
    // A large bracket's type is too small to find one's table in.
    const isSmall = bracket.length > 0 && seatCount(matches) <= SEATS_KEPT_IN_VIEW;
    return isSmall ? bracket : ['pairings', ...bracket];
  }
  // Until Results come in, people are still looking for their tables.
  const settled = matches.filter(({ wins }) => wins).length >= matches.length / 4;
  return settled ? ['pairings', 'standings'] : ['pairings'];
}
