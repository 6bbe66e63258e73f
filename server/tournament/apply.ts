import { Immer } from 'immer';
import { doorReducers } from './door/reducers.ts';
import { deckCheckReducers } from './deck-checks/reducers.ts';
import { coverageReducers } from './coverage/reducers.ts';
import { deckReducers } from './decks/reducers.ts';
import { divisionReducers } from './divisions/reducers.ts';
import type { Facts, TournamentEvent } from './events.ts';
import { floorReducers } from './floor/reducers.ts';
import { judgingReducers } from './judging/reducers.ts';
import { penaltyReducers } from './penalties/reducers.ts';
import { phaseReducers } from './phases/reducers.ts';
import type { Reducers } from './reducer.ts';
import { repairReducers } from './repair/reducers.ts';
import { resultReducers } from './results/reducers.ts';
import { markReturning } from './roster/attendance.ts';
import { rosterReducers } from './roster/reducers.ts';
import { withFullNames } from './roster/short-names.ts';
import { roundReducers } from './rounds/reducers.ts';
import { staffReducers } from './staff/reducers.ts';
import type { Tournament } from './state.ts';
import { uncached } from './view/memoize.ts';

/** @internal The set that is stored for a release must hold an event of each of these types. */
export const reducers: Reducers<Facts> = {
  ...phaseReducers,
  ...staffReducers,
  ...rosterReducers,
  ...doorReducers,
  ...divisionReducers,
  ...deckReducers,
  ...deckCheckReducers,
  ...roundReducers,
  ...resultReducers,
  ...coverageReducers,
  ...repairReducers,
  ...penaltyReducers,
  ...judgingReducers,
  ...floorReducers,
};

// Frozen arrays are slower for the engine to read, and freezing walks a whole Round per Result.
const immer = new Immer({ autoFreeze: false });

function write(tournament: Tournament, event: TournamentEvent): void {
  const { type, ...facts } = event;
  withFullNames(tournament, event, () => reducers[type](tournament, facts as never));
  markReturning(tournament);
}

/** Returns the state after the events. What they leave alone stays the same object. */
export function applyEvents(tournament: Tournament, events: TournamentEvent[]): Tournament {
  return events.reduce(
    (state, event) => immer.produce(state, (draft) => write(draft, event)),
    tournament,
  );
}

/**
 * Applies events in place, without a copy of the Round or the list for each. Use it only for a
 * state and events that were just read, and that nothing else holds.
 */
export function replayEvents(tournament: Tournament, events: TournamentEvent[]): Tournament {
  uncached(() => events.forEach((event) => write(tournament, event)));
  return tournament;
}

export const atVersion = (tournament: Tournament, version: number): Tournament => ({
  ...tournament,
  view: { ...tournament.view, version },
});
