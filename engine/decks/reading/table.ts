// Finds the table in a CSV file or in cells that were copied from a spreadsheet.
import Papa from 'papaparse';
import type { GuessKind } from '../decklist.ts';
import { DecklistError } from '../errors.ts';
import {
  guessedColumns,
  isCount,
  isUntitled,
  titledColumns,
  type Columns,
  type IsHeading,
} from './columns.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 20;
const HEADER_LENGTH = 2_000;
/** A wider table is a program's export, where a set's name or a price would pass for the card's. */
const MOST_GUESSED_COLUMNS = 8;
/** A header with this many known titles is in a language whose word for the name is known too. */
const UNDERSTOOD_TITLES = 3;
const SAYS_SOMETHING = /[\p{L}\p{N}]/u;
export const SUM = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt):?$/i;
// "sep=," tells Excel the delimiter.
const REMARK = /^"?(?:sep=|# |```)/i;

interface Row {
  /** `number` is the line on which the row begins, counted from 1. */
  number: number;
  cells: string[];
}

interface Found {
  /** `header` is the line of the table's header, or 0 if it has none. */
  header: number;
  titles: string[];
  rows: Row[];
  titled: Columns;
  guessed: Columns;
}

export const hasContent = (line: string): boolean =>
  SAYS_SOMETHING.test(line) && !REMARK.test(line);

export const filled = (cells: string[]): string[] =>
  cells.filter((cell) => SAYS_SOMETHING.test(cell));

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
function headedTable(lines: string[], isHeading: IsHeading): Found | undefined {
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
      const guessed = guessedColumns(cardRows(rows), titles, titled, isHeading);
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

function bareTable(lines: string[], isHeading: IsHeading): Found | undefined {
  const sample = lines.filter(hasContent).slice(0, HEADER_WITHIN_LINES);
  const delimiter = DELIMITERS.find((one) => isDelimited(sample, one));
  if (!delimiter) return undefined;
  const { rows: all, brokenAt } = rowsOf(lines, 0, delimiter);
  // A first row without a number is a header in words that are not known here.
  const first = all.find(({ cells }) => filled(cells).length > 1);
  const header = first && !first.cells.some((cell) => isCount(cell.trim())) ? first.number : 0;
  const rows = all.filter(({ number }) => number > header);
  const guessed = guessedColumns(cardRows(rows), [], {}, isHeading);
  const { name, quantity, number, set, pile } = guessed;
  if (name === undefined || (quantity ?? number) === undefined) return undefined;
  // "1,Ilsa, Grove Queen" has three cells as well.
  const cutsNames =
    delimiter === ',' &&
    ![quantity, set, pile].includes(name + 1) &&
    rows.some(({ cells }) => /^ \p{L}/u.test(cells[name + 1] ?? ''));
  if (cutsNames || brokenAt) return undefined;
  const known = header > 0 ? Object.keys(titledColumns(first!.cells)).length : 0;
  const isWide = rows.some(({ cells }) => filled(cells).length > MOST_GUESSED_COLUMNS);
  if (isWide || known >= UNDERSTOOD_TITLES) throw new DecklistError('no-names', first!.number);
  return { header, titles: [], rows, titled: {}, guessed };
}

export interface Table {
  /** This many lines are no rows. A header that was not understood is among them. */
  linesAbove: number;
  titles: string[];
  rows: Row[];
  columns: Columns;
  guesses: GuessKind[];
}

/** Returns undefined if the lines are not a table. */
export function tableOf(lines: string[], isHeading: IsHeading): Table | undefined {
  const found = headedTable(lines, isHeading) ?? bareTable(lines, isHeading);
  if (!found) return undefined;
  const { header, titles, rows, titled, guessed } = found;
  const columns = { ...guessed, ...titled };
  const guesses: GuessKind[] = [];
  if (Object.keys(guessed).length > 0) guesses.push('columns');
  if (columns.quantity === undefined) guesses.push('no-counts');
  return { linesAbove: titles.length > 0 ? header - 1 : header, titles, rows, columns, guesses };
}

export const isRepeatedHeader = (cells: string[], { titles, columns }: Table): boolean =>
  (cells[columns.name!] ?? '').trim().toLowerCase() === titles[columns.name!]?.trim().toLowerCase();
