import type { ParticipantId } from '../../engine/index.ts';
import { freeTables } from '../protocol/tables.ts';
import type { Tournament } from './state.ts';

interface Seated {
  seats: ParticipantId[];
}

/** Two who each have a fixed table meet at the lower one. */
function fixedTable({ entries }: Tournament, { seats }: Seated): number | undefined {
  const tables = seats.flatMap((id) => entries[id]?.table ?? []);
  return tables.length > 0 ? Math.min(...tables) : undefined;
}

/**
 * Gives each Match its table, after pairing and so without changing who plays whom: a fixed table
 * first, then the one it would like, then the lowest that is free. The order stays.
 */
export function numberTables<Match extends Seated>(
  tournament: Tournament,
  matches: Match[],
  { taken = [], liked }: { taken?: number[]; liked?: (match: Match) => number[] } = {},
): (Match & { table: number })[] {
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

export const byTable = <Match extends { table: number }>(matches: Match[]): Match[] =>
  matches.toSorted((a, b) => a.table - b.table);
