import type { Decklist } from '../../../decklist.ts';
import type { Column } from '../../../reading/columns.ts';
import {
  filled,
  hasContent,
  isRepeatedHeader,
  SUM,
  tableOf,
  type Table,
} from '../../../reading/table.ts';
import { readLines } from './countless.ts';
import { headingOf, pileOf } from './headings.ts';
import type { Line, Meaning } from './sections.ts';

const YES = /^(?:yes|y|true|1|x|ja|wahr)$/i;

function meaningOf(cells: string[], table: Table): Meaning {
  const { columns } = table;
  const cell = (column: Column): string => cells[columns[column] ?? -1]?.trim() ?? '';
  const [first, second] = filled(cells);
  const marksZones = (columns.pile ?? columns.isSideboard) !== undefined;
  if (first === undefined) return { kind: marksZones ? 'ignored' : 'empty' };
  const name = cell('name');
  if (SUM.test(name)) return { kind: 'skipped', reason: 'not-in-deck' };
  if (isRepeatedHeader(cells, table)) return { kind: 'ignored' };
  if (second === undefined && !hasContent(first)) return { kind: 'ignored' };
  const heading = second === undefined && headingOf(first.trim());
  if (heading) return { kind: 'heading', heading };

  const isIn = (column: Column): boolean => YES.test(cell(column));
  const zone = isIn('isSideboard') ? 'sideboard' : pileOf(cell('pile'));
  const card = {
    name,
    quantity: cell('quantity').replace(/x$/i, ''),
    pile: isIn('isCommander') ? ('commander' as const) : zone,
    set: cell('set'),
    number: cell('number'),
  };
  return { kind: 'card', card };
}

/** Returns undefined if the lines are not a table. */
export function readCsv(texts: string[]): Decklist | undefined {
  const table = tableOf(texts, (cell) => headingOf(cell) !== undefined);
  if (!table) return undefined;
  const { linesAbove, rows, columns, guesses } = table;
  const above = texts.slice(0, linesAbove).map((text, i): Line => {
    const meaning: Meaning = hasContent(text)
      ? { kind: 'skipped', reason: 'not-in-deck' }
      : { kind: 'ignored' };
    return { number: i + 1, text, ...meaning };
  });
  const below = rows.map(({ number, cells }) => ({
    number,
    text: texts[number - 1]!,
    ...meaningOf(cells, table),
  }));

  const isUncounted = columns.quantity === undefined;
  return readLines([...above, ...below], { isUncounted, isTable: true, guesses });
}
