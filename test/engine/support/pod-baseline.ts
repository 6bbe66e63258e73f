import { standings, type Seating, type TournamentRecord } from '../../../engine/index.ts';
import { activeIn } from './events.ts';

function repeatCounter(record: TournamentRecord) {
  const met = new Set(
    record.rounds.flatMap(({ matches }) =>
      matches.flatMap(({ seats }) => seats.flatMap((a) => seats.map((b) => `${a} ${b}`))),
    ),
  );
  return (seats: string[]) =>
    seats.flatMap((a, i) => seats.slice(0, i).filter((b) => met.has(`${a} ${b}`))).length;
}

/** Gives the pairs who have met before, and highest less lowest points, summed over the tables. */
export function podFaultsIn(record: TournamentRecord) {
  const repeatsAt = repeatCounter(record);
  const points = new Map(standings(record).map((row) => [row.id, row.points]));
  return ({ matches }: Seating) => {
    const faults = { repeats: 0, spread: 0 };
    for (const { seats } of matches) {
      const own = seats.map((id) => points.get(id)!);
      faults.repeats += repeatsAt(seats);
      faults.spread += Math.max(...own) - Math.min(...own);
    }
    return faults;
  };
}

export const podFaults = (record: TournamentRecord, seating: Seating) =>
  podFaultsIn(record)(seating);

/**
 * The usual way to make pods, for a field that fills them. From the top, each table takes the next
 * players who have met nobody at it. Leftovers fill the gaps, and swap upwards where that helps.
 */
export function fillAndSwap(record: TournamentRecord): Seating {
  const repeatsAt = repeatCounter(record);
  const active = new Set(activeIn(record));
  const waiting = standings(record)
    .map(({ id }) => id)
    .filter((id) => active.has(id));
  const tables: string[][] = [];
  while (waiting.length > 0) {
    const table: string[] = [];
    while (table.length < record.tableSize) {
      const fitting = waiting.findIndex((id) => repeatsAt([...table, id]) === repeatsAt(table));
      table.push(...waiting.splice(Math.max(0, fitting), 1));
    }
    tables.push(table);
  }

  function swapOnce() {
    for (const table of tables.filter((seats) => repeatsAt(seats) > 0)) {
      for (const other of tables.toReversed().filter((seats) => seats !== table)) {
        for (const [seat, id] of table.entries()) {
          for (const [otherSeat, otherId] of other.entries()) {
            const after =
              repeatsAt(table.with(seat, otherId)) + repeatsAt(other.with(otherSeat, id));
            if (after >= repeatsAt(table) + repeatsAt(other)) continue;
            [table[seat], other[otherSeat]] = [otherId, id];
            return true;
          }
        }
      }
    }
    return false;
  }
  while (swapOnce());
  return { matches: tables.map((seats) => ({ seats })), byes: [] };
}
