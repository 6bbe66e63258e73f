import { current, isDraft, type Draft } from 'immer';
import type { Tournament } from '../state.ts';

/** Each writes to the state, which is a draft unless it is being replayed. */
export type Reducers<Facts> = {
  [Type in keyof Facts]: (tournament: Tournament, facts: Facts[Type]) => void;
};

/** For what an event names: it was there when the event was decided. */
export function known<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error('An event does not fit its state');
  return value;
}

/** For reading a large part: a draft would wrap each of its items in a proxy on the way. */
export const plain = <Part>(part: Part): Part =>
  isDraft(part) ? (current(part as Draft<Part>) as Part) : part;

export const listing = <Item>(items: Item[] = [], item: Item, isListed: boolean): Item[] => [
  ...items.filter((other) => other !== item),
  ...(isListed ? [item] : []),
];

/** Clears what only means something while a Round runs. */
export function leaveFloor(tournament: Tournament): void {
  tournament.view.clock = null;
  tournament.view.judgeCalls = [];
  tournament.repair = null;
  tournament.corrected = [];
  tournament.playingOn = [];
}

export function resumePlay(tournament: Tournament): void {
  tournament.view.status = tournament.view.rounds.at(-1)?.stage ?? 'registration';
  tournament.finishedEarly = false;
}
