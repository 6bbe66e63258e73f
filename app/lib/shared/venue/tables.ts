import { m } from '$lib/paraglide/messages.js';
import type { TableRange } from '$protocol/walls.ts';

const RANGES_NAMED = 6;

const numbers = ({ firstTable, lastTable }: TableRange): string =>
  firstTable === lastTable ? `${firstTable}` : `${firstTable}–${lastTable}`;

export const tableCount = (ranges: TableRange[]): number =>
  ranges.reduce((sum, { firstTable, lastTable }) => sum + lastTable - firstTable + 1, 0);

/** Returns text such as "1–4, 7". */
export const tableNumbers = (ranges: TableRange[]): string =>
  ranges.slice(0, RANGES_NAMED).map(numbers).join(', ') +
  (ranges.length > RANGES_NAMED ? ', …' : '');

/** Returns text such as "Tables 1–8", or none for an event that has no range. */
export const rangeText = (
  range: { firstTable: number; lastTable: number | null } | null,
): string => {
  const ranges = range?.lastTable ? [{ ...range, lastTable: range.lastTable }] : [];
  return ranges[0]
    ? m.tables_range({ count: tableCount(ranges), tables: tableNumbers(ranges) })
    : '';
};
