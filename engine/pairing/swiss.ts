import type { Draft } from './field.ts';
import { layoutOf, type Layout } from './layout.ts';
import type { Lineup } from './lineup.ts';
import { pairOneOnOne } from './one-on-one/pair.ts';
import { pairPods } from './pods/pair.ts';
import { seatTable } from './seats.ts';

/** Tables by their best-ranked player, the smaller ones last. */
function inTableOrder({ field, ranked }: Lineup, tables: number[][]): number[][] {
  const tableOf = new Array<number[] | undefined>(field.sheets.size);
  for (const table of tables) for (const p of table) tableOf[p] = table;
  const ordered: number[][] = [];
  for (const p of ranked) {
    const table = tableOf[p];
    if (!table) continue;
    ordered.push(table);
    for (const other of table) tableOf[other] = undefined;
  }
  return field.record.tableSize === 2 ? ordered : ordered.sort((a, b) => b.length - a.length);
}

interface Circumstances {
  /** How many Swiss Rounds follow, where the pairing should look ahead to them. */
  later?: number;
  /** In place of the Ruleset's own for this many players. */
  layout?: Layout;
  /** How hard to search for better pods. */
  kicks?: number;
}

export function pairSwiss(lineup: Lineup, { later = 0, layout, kicks }: Circumstances): Draft {
  const { field, order } = lineup;
  const { tableSize } = field.record;
  const { tables, byes } =
    tableSize === 2
      ? pairOneOnOne(lineup, later)
      : pairPods(lineup, layout ?? layoutOf(field.ruleset, tableSize, order.length), kicks);
  return { tables: inTableOrder(lineup, tables).map((table) => seatTable(field, table)), byes };
}
