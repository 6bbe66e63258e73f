import { layoutOf, type Layout } from './layout.ts';
import type { Lineup } from './lineup.ts';
import { pairOneOnOne } from './one-on-one/pair.ts';
import type { Pods } from './pods/look-ahead.ts';
import { pairPods, type PodOptions } from './pods/pair.ts';
import { seatTable } from './seats.ts';

/** Orders the tables by their best-ranked player, with the smaller tables last. */
function inTableOrder({ field, ranked }: Lineup, tables: number[][]): number[][] {
  const tableOf = field.scratch('table');
  for (let t = 0; t < tables.length; t++) for (const p of tables[t]!) tableOf[p] = t + 1;
  const ordered: number[][] = [];
  for (const p of ranked) {
    if (tableOf[p] === 0) continue;
    const table = tables[tableOf[p]! - 1]!;
    ordered.push(table);
    for (const other of table) tableOf[other] = 0;
  }
  return field.record.tableSize === 2 ? ordered : ordered.sort((a, b) => b.length - a.length);
}

interface Circumstances extends PodOptions {
  /** This layout replaces the one that the Ruleset gives for this many players. */
  layout?: Layout;
}

export function pairByPoints(lineup: Lineup, circumstances: Circumstances): Pods {
  const { field, order } = lineup;
  const { tableSize } = field.record;
  const { later = 0, layout, surroundings } = circumstances;
  // In one-on-one play, only the pairing of a whole Round looks ahead.
  const paired: Pods =
    tableSize === 2
      ? pairOneOnOne(lineup, surroundings ? 0 : later)
      : pairPods(lineup, layout ?? layoutOf(field.ruleset, tableSize, order.length), circumstances);
  paired.tables = inTableOrder(lineup, paired.tables);
  for (const table of paired.tables) seatTable(field, table);
  return paired;
}
