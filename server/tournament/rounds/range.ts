// A Tournament that shares a room has a range of its tables, and gives out no other.
import { refuse } from '../../protocol/refusals.ts';
import type { Tournament } from '../state.ts';
import type { NumberedTables } from '../stored.ts';
import { runningRound } from '../view/progress.ts';
import { takenBack } from './set-aside.ts';

/** A fixed table may lie anywhere, and a Round keeps the tables that it had when its range moved. */
export function tablesOutOfRange(
  tournament: Tournament,
  matches: NumberedTables['matches'],
): number[] {
  const { view, details } = tournament;
  const { firstTable, lastTable } = view.settings;
  if (lastTable === null) return [];
  const running = runningRound(view);
  const earlier = running ? [running] : takenBack(tournament);
  const held = new Set(earlier.flatMap(({ matches }) => matches.map(({ table }) => table)));
  return matches
    .filter(({ table }) => (table < firstTable || table > lastTable) && !held.has(table))
    .filter(({ table, seats }) => !seats.some((id) => details[id]?.table === table))
    .map(({ table }) => table);
}

export function requireInRange(tournament: Tournament, matches: NumberedTables['matches']): void {
  const [table] = tablesOutOfRange(tournament, matches);
  const { firstTable, lastTable } = tournament.view.settings;
  if (table) refuse('out-of-tables', { table, firstTable, lastTable: lastTable! });
}
