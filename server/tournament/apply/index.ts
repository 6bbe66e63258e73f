import { Immer } from 'immer';
import type { Facts, TournamentEvent } from '../../protocol/events.ts';
import type { Tournament } from '../state.ts';
import { accountReducers } from './accounts.ts';
import { deckReducers } from './decks.ts';
import { floorReducers } from './floor.ts';
import { participantReducers } from './participants.ts';
import type { Reducers } from './reducers.ts';
import { resultReducers } from './results.ts';
import { roundReducers } from './rounds.ts';
import { tournamentReducers } from './tournament.ts';

const reducers: Reducers<Facts> = {
  ...tournamentReducers,
  ...participantReducers,
  ...accountReducers,
  ...deckReducers,
  ...roundReducers,
  ...resultReducers,
  ...floorReducers,
};

// Frozen arrays are slower for the engine to read, and freezing walks a whole Round per Result.
const immer = new Immer({ autoFreeze: false });

const write = (tournament: Tournament, { type, ...facts }: TournamentEvent): void =>
  reducers[type](tournament, facts as never);

/** The state after the events. What they leave alone stays the same object. */
export function applyEvents(tournament: Tournament, events: TournamentEvent[]): Tournament {
  return events.reduce(
    (state, event) => immer.produce(state, (draft) => write(draft, event)),
    tournament,
  );
}

/**
 * The same in place, without a copy of the Round or the list for each event. Only for a state and
 * events that were just read, and that nothing else holds.
 */
export function replayEvents(tournament: Tournament, events: TournamentEvent[]): Tournament {
  for (const event of events) write(tournament, event);
  return tournament;
}

export const atVersion = (tournament: Tournament, version: number): Tournament => ({
  ...tournament,
  view: { ...tournament.view, version },
});
