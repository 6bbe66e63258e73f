import type { MatchView, RoundView } from '../../protocol/view.ts';
import type { Preview, Tournament } from '../state.ts';
import type { NumberedTables, Tables } from '../stored.ts';
import { playersOf, type Seated } from '../view/matches.ts';
import { memoize } from '../view/memoize.ts';
import { freeTables } from '../view/tables.ts';
import { takenBack } from './set-aside.ts';

/** Two who each have a fixed table meet at the lower one. */
function fixedTable({ details }: Tournament, { seats }: Seated): number | undefined {
  const tables = seats.flatMap((id) => details[id]?.table ?? []);
  return tables.length > 0 ? Math.min(...tables) : undefined;
}

/**
 * Gives each Match its table, after pairing and so without changing who plays whom: a fixed table
 * first, then the one it would like, then the lowest that is free. The order stays.
 */
export function numberTables(
  tournament: Tournament,
  matches: Tables['matches'],
  { taken = [], liked }: { taken?: number[]; liked?: (match: Seated) => number[] } = {},
): NumberedTables['matches'] {
  const used = new Set(taken);
  const take = (wishes: (number | undefined)[]): number | undefined => {
    const table = wishes.find((wish) => wish !== undefined && !used.has(wish));
    if (table !== undefined) used.add(table);
    return table;
  };
  const fixed = matches.map((match) => take([fixedTable(tournament, match)]));

  const { settings } = tournament.view;
  for (const table of settings.skippedTables) used.add(table);
  const chosen = matches.map((match, i) => fixed[i] ?? take(liked?.(match) ?? []));

  const free = freeTables(settings, matches.length, used).reverse();
  return matches.map((match, i) => ({ ...match, table: chosen[i] ?? free.pop()! }));
}

/** A Match that starts again keeps its table, where its players sit and which its slip names. */
export function numberPreview(tournament: Tournament, preview: Preview): NumberedTables['matches'] {
  const earlier = takenBack(tournament)
    .flatMap(({ matches }) => matches)
    .reverse();
  if (earlier.length === 0 || !preview.keepsTables)
    return numberTables(tournament, preview.matches);
  const tableOf = new Map(earlier.map((match) => [playersOf(match), [match.table]]));
  const liked = (match: Seated): number[] => tableOf.get(playersOf(match)) ?? [];
  return numberTables(tournament, preview.matches, { liked });
}

const hasFixedTables = memoize((details: Tournament['details']) =>
  Object.values(details).some(({ table }) => table),
);

/**
 * Returns the open Matches that should change tables: from one that was skipped and is not kept for
 * them, to one that was fixed for them, or out of the way of such a move.
 */
export function misplaced(tournament: Tournament, { matches }: RoundView): Set<MatchView> {
  const skipped = new Set(tournament.view.settings.skippedTables);
  const moving = new Set<MatchView>();
  if (skipped.size === 0 && !hasFixedTables(tournament.details)) return moving;
  const at = new Map(matches.map((match) => [match.table, match]));
  for (const match of matches.filter(({ wins }) => !wins)) {
    const fixed = fixedTable(tournament, match);
    if (fixed === match.table) continue;
    const holder = fixed === undefined ? undefined : at.get(fixed);
    const isFree = fixed !== undefined && !holder?.wins;
    if (isFree || skipped.has(match.table)) moving.add(match);
    if (isFree && holder) moving.add(holder);
  }
  return moving;
}
