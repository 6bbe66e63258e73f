import Papa from 'papaparse';
import type { Decklist } from '../decklist.ts';
import { DecklistError } from '../errors.ts';
import { foldCardName } from '../names.ts';
import { Collector } from './collector.ts';
import { pileOf } from './headings.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 20;
const HEADER_LENGTH = 2_000;
const SAYS_SOMETHING = /[\p{L}\p{N}]/u;
const SUM = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt):?$/i;

// The likeliest title of each column first.
const TITLES = {
  name: ['card name', 'cardname', 'name', 'card', 'kartenname', 'karte'],
  quantity: ['quantity', 'count', 'qty', 'amount', 'copies', 'quantityx', 'anzahl', 'menge'],
  pile: ['board', 'zone', 'section', 'category', 'categories'],
  isSideboard: ['sideboarded', 'sideboard', 'is sideboard'],
  set: ['set code', 'edition code', 'set', 'edition', 'printing'],
  number: ['collector number', 'card number', 'collector'],
};

type Column = keyof typeof TITLES;

export interface CsvHeader {
  /** Its index among the lines. */
  index: number;
  delimiter: string;
  /** Folded. */
  titles: string[];
}

const columnOf = (titles: string[], column: Column): number =>
  TITLES[column].map((title) => titles.indexOf(title)).find((index) => index >= 0) ?? -1;

/** The first line that has a column of names and any other column that is known. */
export function csvHeaderIn(lines: string[]): CsvHeader | undefined {
  for (const [index, line] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    if (line.length > HEADER_LENGTH || !/name|card|karte/i.test(line)) continue;
    for (const delimiter of DELIMITERS) {
      const [cells = []] = Papa.parse<string[]>(line, { delimiter }).data;
      const titles = cells.map(foldCardName);
      const has = (column: string): boolean => columnOf(titles, column as Column) >= 0;
      if (has('name') && Object.keys(TITLES).filter(has).length > 1) {
        return { index, delimiter, titles };
      }
    }
  }
  return undefined;
}

export function readCsv(lines: string[], { index, delimiter, titles }: CsvHeader): Decklist {
  const collector = new Collector();
  lines.slice(0, index).forEach((text, i) => {
    // "sep=," tells Excel the delimiter.
    const isTitle = SAYS_SOMETHING.test(text) && !/^"?sep=/i.test(text);
    if (isTitle) collector.skip(i + 1, text, 'not-in-deck');
  });

  // People leave a space after the delimiter, where it would hide the quotation mark.
  const body = lines
    .slice(index + 1)
    .join('\n')
    .replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data: rows, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' });
  const isCounted = columnOf(titles, 'quantity') >= 0;
  let line = index + 2;
  for (const [i, row] of rows.entries()) {
    if (errors[0]?.row === i) throw new DecklistError('broken-csv', line);
    const cell = (column: Column): string => row[columnOf(titles, column)]?.trim() ?? '';
    const whole = row.join('');
    const repeatsHeader =
      whole.length <= HEADER_LENGTH &&
      foldCardName(cell('name')) === titles[columnOf(titles, 'name')];
    if (SUM.test(cell('name'))) collector.skip(line, lines[line - 1]!, 'not-in-deck');
    else if (SAYS_SOMETHING.test(whole) && !repeatsHeader) {
      const isSideboard = /^(yes|true|1|ja|wahr)$/i.test(cell('isSideboard'));
      collector.add(line, lines[line - 1]!, {
        name: cell('name'),
        quantity: isCounted ? cell('quantity').replace(/x$/i, '') : '1',
        pile: isSideboard ? 'sideboard' : (pileOf(cell('pile')) ?? 'main'),
        set: cell('set'),
        number: cell('number'),
      });
    }
    line += whole.split('\n').length;
  }
  return collector.list;
}
