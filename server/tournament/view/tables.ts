import type { Settings } from '../../protocol/settings.ts';

/** Returns the lowest `count` table numbers that the venue has free. */
export function freeTables(
  { firstTable, skippedTables }: Settings,
  count: number,
  taken: Iterable<number> = [],
): number[] {
  const used = new Set([...skippedTables, ...taken]);
  const tables: number[] = [];
  for (let table = firstTable; tables.length < count; table++) {
    if (!used.has(table)) tables.push(table);
  }
  return tables;
}
