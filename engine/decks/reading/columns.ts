// A table's column is known by its heading, or by its cells if it has none.
import { wordKey } from '../names.ts';

// Each column's likeliest title comes first.
const TITLES = {
  name: `card name, simple name, english name, name en, name, card, card title, product name,
    kartenname, karte, nom, carte, nombre, nome, carta`,
  quantity: `quantity, count, qty, amount, copies, quantityx, card count, card quantity, card qty,
    total quantity, number of copies, anzahl, anz, menge, stück, stk, quantité, qté, cantidad,
    quantità, quantidade`,
  pile: `board, board type, zone, section, deck section, bereich, category, categories`,
  isSideboard: 'sideboarded, sideboard, is sideboard, in sideboard',
  isCommander: 'is commander',
  set: 'set code, edition code, expansion code, set, edition, expansion, printing',
  number: `collector number, collectors number, collector no, collector, card number, card no,
    set number, cn, sammlernummer, numéro`,
};

export type Column = keyof typeof TITLES;

/** `Columns` holds the index of each column that the table has. */
export type Columns = Partial<Record<Column, number>>;

const KEYS = Object.entries(TITLES).map(
  ([column, titles]) => [column as Column, titles.split(',').map(wordKey)] as const,
);
// Any of these may stand above counts, collector numbers or the numbers of the rows.
const SAYS_NOTHING = ['', 'no', 'nr', 'num', 'number'];

const MOST_COLUMNS = 40;
// A table may have a few rows that are mistyped.
const MOST = 0.8;
const PLAYSET = 4;
/** Only basic lands come in more copies, and they are few of a list's rows. */
const MANY_COPIES = 30;
const IDENTIFIER = /^[\da-f-]{32,36}$|^https?:/i;
const COUNT = /^\d{1,3}(?:[.,]00?)?x?$/i;
const SET_CODE = /^(?!true|false|foil|yes)(?=.*[a-z])\w{3,5}$/i;
const COLLECTOR_NUMBER = /^(?:\w{1,4}-)?\d{1,5}\S?$/u;

export const isCount = (cell: string): boolean => COUNT.test(cell);

const titleKey = (title: string): string => wordKey(title.replace('#', ' no'));

export function titledColumns(titles: string[]): Columns {
  const keys = titles.map(titleKey);
  const columns: Columns = {};
  for (const [column, known] of KEYS) {
    const key = known.find((one) => keys.includes(one));
    if (key) columns[column] = keys.indexOf(key);
  }
  return columns;
}

export const isUntitled = (title = ''): boolean => SAYS_NOTHING.includes(titleKey(title));

interface Cells {
  index: number;
  /** Empty cells are left out. */
  values: string[];
}

const mostly = ({ values }: Cells, fits: (value: string) => boolean, share = MOST): boolean =>
  values.filter(fits).length >= share * values.length;

const holdsSets = (cells: Cells): boolean =>
  mostly(
    cells,
    (value) => SET_CODE.test(value) && [value.toUpperCase(), value.toLowerCase()].includes(value),
  );

/** Tells whether a cell names a zone or a kind of card in the list's Game. */
export type IsHeading = (cell: string) => boolean;

const numbersRows = ({ values }: Cells): boolean =>
  values.length > 1 &&
  Number(values[0]) <= 1 &&
  values.every((value, row) => Number(value) === Number(values[0]) + row);

function namesAmong(columns: Cells[], isHeading: IsHeading): Cells | undefined {
  const isText = (value: string): boolean => /\p{L}{2}/u.test(value) && !IDENTIFIER.test(value);
  const texts = columns.filter((cells) => mostly(cells, isText) && !mostly(cells, isHeading));
  const variety = (cells: Cells): number => (holdsSets(cells) ? 0 : new Set(cells.values).size);
  const [names] = texts.sort((a, b) => variety(b) - variety(a));
  // "4 Opt|XLN|1" is a line of text, with its count before the name.
  return names && mostly(names, (value) => /^\d+x? /i.test(value), 0.5) ? undefined : names;
}

/** Deckbox's count of cards to trade is mostly 0, and collector numbers are mostly high. */
const holdsOtherNumbers = (cells: Cells): boolean =>
  mostly(cells, (value) => parseInt(value) === 0) ||
  (cells.values.length >= PLAYSET && mostly(cells, (value) => parseInt(value) > MANY_COPIES, 0.6));

function countsAmong(columns: Cells[], set: number | undefined): Cells | undefined {
  const numbers = columns.filter((cells) => mostly(cells, isCount) && !holdsOtherNumbers(cells));
  const followsSet = ({ index }: Cells): boolean => index - 1 === set;
  // A few counts may happen to run 1, 2, 3, and a collector number follows its set.
  return (
    numbers.find((cells) => !numbersRows(cells) && !followsSet(cells)) ??
    numbers.find((cells) =>
      numbersRows(cells)
        ? cells.values.length < PLAYSET
        : mostly(cells, (value) => parseInt(value) <= PLAYSET, 0.5),
    )
  );
}

/** Guesses which of the untitled columns hold what `titled` lacks. */
export function guessedColumns(
  rows: string[][],
  titles: string[],
  titled: Columns,
  isHeading: IsHeading,
): Columns {
  let free = Array.from({ length: MOST_COLUMNS }, (_, index) => index)
    .filter((index) => isUntitled(titles[index]))
    .map((index) => ({ index, values: rows.flatMap((row) => row[index]?.trim() || []) }))
    .filter(({ values }) => values.length > 0);
  const guessed: Columns = {};
  function guess(column: Column, find: (columns: Cells[]) => Cells | undefined): void {
    const found = titled[column] === undefined ? find(free) : undefined;
    if (found) guessed[column] = found.index;
    free = free.filter((cells) => cells !== found);
  }
  const isFull = ({ values }: Cells): boolean => values.length * 2 >= rows.length;

  guess('name', (columns) => namesAmong(columns.filter(isFull), isHeading));
  guess('pile', (columns) => columns.find((cells) => mostly(cells, isHeading)));
  guess('set', (columns) => columns.find(holdsSets));
  const set = titled.set ?? guessed.set;
  guess('quantity', (columns) => countsAmong(columns.filter(isFull), set));
  guess('number', (columns) =>
    columns.find(
      (cells) => cells.index - 1 === set && mostly(cells, (value) => COLLECTOR_NUMBER.test(value)),
    ),
  );
  return guessed;
}
