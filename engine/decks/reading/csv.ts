import Papa from 'papaparse';
import type { Decklist, GuessKind } from '../decklist.ts';
import { DecklistError } from '../errors.ts';
import {
  guessedColumns,
  isCount,
  isUntitled,
  titledColumns,
  type Column,
  type Columns,
} from './columns.ts';
import { readLines } from './countless.ts';
import { headingOf, pileOf } from './headings.ts';
import type { Line, Meaning } from './sections.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 20;
const HEADER_LENGTH = 2_000;
const SAYS_SOMETHING = /[\p{L}\p{N}]/u;
const SUM = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt):?$/i;
// "sep=," tells Excel the delimiter.
const REMARK = /^"?(?:sep=|# |```)/i;
const YES = /^(?:yes|y|true|1|x|ja|wahr)$/i;

interface Row {
  /** `number` is the line on which the row begins, counted from 1. */
  number: number;
  cells: string[];
}

interface Table {
  /** `header` is the line of the table's header, or 0 if it has none. */
  header: number;
  titles: string[];
  rows: Row[];
  titled: Columns;
  guessed: Columns;
}

const hasContent = (line: string): boolean => SAYS_SOMETHING.test(line) && !REMARK.test(line);

const filled = (cells: string[]): string[] => cells.filter((cell) => SAYS_SOMETHING.test(cell));

const cellsOf = (line: string, delimiter: string): string[] =>
  line.length <= HEADER_LENGTH && line.includes(delimiter)
    ? Papa.parse<string[]>(line, { delimiter }).data[0]!
    : [];

/** Returns the rows below the header, up to any whose quotation marks do not close. */
function rowsOf(
  lines: string[],
  header: number,
  delimiter: string,
): { rows: Row[]; brokenAt?: number } {
  // People leave a space after the delimiter, where it would hide the quotation mark.
  const body = lines.slice(header).join('\n').replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' });
  const rows: Row[] = [];
  let number = header + 1;
  for (const cells of data) {
    if (errors[0]?.row === rows.length) return { rows, brokenAt: number };
    rows.push({ number, cells });
    number += cells.join('').split('\n').length;
  }
  return { rows };
}

const cardRows = (rows: Row[]): string[][] =>
  rows.map(({ cells }) => cells).filter((cells) => filled(cells).length > 1);

/**
 * Finds a table by its header: the first line with a column of names and another column that is
 * known or has no title.
 */
function headedTable(lines: string[]): Table | undefined {
  for (const [index, line] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const titles = cellsOf(line, delimiter);
      const titled = titledColumns(titles);
      const othersAreUntitled =
        titles.length > 1 && titles.filter((t) => !isUntitled(t)).length < 2;
      if (titled.name === undefined || (Object.keys(titled).length < 2 && !othersAreUntitled)) {
        continue;
      }
      const { rows, brokenAt } = rowsOf(lines, index + 1, delimiter);
      if (brokenAt) throw new DecklistError('broken-csv', brokenAt);
      const guessed = guessedColumns(cardRows(rows), titles, titled);
      return { header: index + 1, titles, rows, titled, guessed };
    }
  }
  return undefined;
}

/** A count and a name alone are read as text, where a comma may be part of the name. */
function isDelimited(sample: string[], delimiter: string): boolean {
  const isWide = (line: string): boolean =>
    cellsOf(line, delimiter).length >= (/"\d+"/.test(line) ? 2 : 3);
  return sample.filter(isWide).length * 2 > sample.length;
}

function bareTable(lines: string[]): Table | undefined {
  const sample = lines.filter(hasContent).slice(0, HEADER_WITHIN_LINES);
  const delimiter = DELIMITERS.find((one) => isDelimited(sample, one));
  if (!delimiter) return undefined;
  const { rows: all, brokenAt } = rowsOf(lines, 0, delimiter);
  // A first row without a number is a header in words that are not known here.
  const first = all.find(({ cells }) => filled(cells).length > 1);
  const header = first && !first.cells.some((cell) => isCount(cell.trim())) ? first.number : 0;
  const rows = all.filter(({ number }) => number > header);
  const guessed = guessedColumns(cardRows(rows), [], {});
  const { name, quantity, number, set, pile } = guessed;
  if (name === undefined || (quantity ?? number) === undefined) return undefined;
  // "1,Ilsa, Grove Queen" has three cells as well.
  const cutsNames =
    delimiter === ',' &&
    ![quantity, set, pile].includes(name + 1) &&
    rows.some(({ cells }) => /^ \p{L}/u.test(cells[name + 1] ?? ''));
  return cutsNames || brokenAt ? undefined : { header, titles: [], rows, titled: {}, guessed };
}

function meaningOf(cells: string[], columns: Columns, titles: string[]): Meaning {
  const cell = (column: Column): string => cells[columns[column] ?? -1]?.trim() ?? '';
  const [first, second] = filled(cells);
  const marksZones = (columns.pile ?? columns.isSideboard) !== undefined;
  if (first === undefined) return { kind: marksZones ? 'ignored' : 'empty' };
  const name = cell('name');
  if (SUM.test(name)) return { kind: 'skipped', reason: 'not-in-deck' };
  if (name.toLowerCase() === titles[columns.name!]?.trim().toLowerCase())
    return { kind: 'ignored' };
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
  const table = headedTable(texts) ?? bareTable(texts);
  if (!table) return undefined;
  const { header, titles, rows, titled, guessed } = table;
  const columns = { ...guessed, ...titled };
  // A header that was not understood is shown with the titles above it.
  const above = texts.slice(0, titles.length > 0 ? header - 1 : header).map((text, i): Line => {
    const meaning: Meaning = hasContent(text)
      ? { kind: 'skipped', reason: 'not-in-deck' }
      : { kind: 'ignored' };
    return { number: i + 1, text, ...meaning };
  });
  const below = rows.map(({ number, cells }) => ({
    number,
    text: texts[number - 1]!,
    ...meaningOf(cells, columns, titles),
  }));

  const isUncounted = columns.quantity === undefined;
  const guesses: GuessKind[] = [];
  if (Object.keys(guessed).length > 0) guesses.push('columns');
  if (isUncounted) guesses.push('no-counts');
  return readLines([...above, ...below], { isUncounted, isTable: true, guesses });
}
