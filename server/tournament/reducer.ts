// Each feature writes its reducers with these helpers.
import { current, isDraft, type Draft } from 'immer';
import type { MatchView } from '../protocol/view.ts';
import type { Tournament } from './state.ts';
import type { AboutMatch } from './stored.ts';

/** Each reducer writes to the state, which is a draft unless it is being replayed. */
export type Reducers<Facts> = {
  [Type in keyof Facts]: (tournament: Tournament, facts: Facts[Type]) => void;
};

/** Whatever an event names was there when the event was decided. */
export function known<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error('An event does not fit its state');
  return value;
}

/** A large part is read through this, as a draft would wrap each of its items in a proxy. */
export const plain = <Part>(part: Part): Part =>
  isDraft(part) ? (current(part as Draft<Part>) as Part) : part;

const FEW_CHANGES = 64;

/**
 * Returns what to assign so that a long list holds `items`. A few changes are written into the
 * draft, because Immer searches every item of a list that is assigned whole.
 */
export function patched<Item>(list: Item[], items: Item[]): Item[] {
  if (!isDraft(list)) return items;
  const before = plain(list);
  const changed: number[] = [];
  for (let i = 0; i < items.length; i++) if (items[i] !== before[i]) changed.push(i);
  if (changed.length > FEW_CHANGES) return items;
  list.length = items.length;
  for (const i of changed) list[i] = items[i]!;
  return list;
}

/** Returns a copy of the list that has the item, at its end, or lacks it. */
export const listing = <Item>(items: Item[] = [], item: Item, isListed: boolean): Item[] => [
  ...items.filter((other) => other !== item),
  ...(isListed ? [item] : []),
];

/** Puts a changed copy in the Match's place, and gives the Match as it was. */
export function changeMatch(
  { view }: Tournament,
  { round, table }: AboutMatch,
  change: (match: MatchView) => MatchView,
): MatchView {
  const { matches } = known(view.rounds[round - 1]);
  const listed = plain(matches);
  const index = listed.findIndex((match) => match.table === table);
  const before = known(listed[index]);
  // V8 gives each result of `{ ...a, ...b }` a hidden class of its own. With this copy the Matches
  // share one, which makes every pass over a Round several times faster.
  matches[index] = Object.assign({}, change(before));
  return before;
}

export function resumePlay(tournament: Tournament): void {
  tournament.view.status = tournament.view.rounds.at(-1)?.stage ?? 'registration';
}
