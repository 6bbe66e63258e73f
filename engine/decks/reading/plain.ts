// Most Games write a list as counted names under headings. This reads that, as text or as a table.
import { DECKLIST_LIMITS, type CardGroup, type DeckEntry, type Decklist } from '../decklist.ts';
import { foldCardName } from '../names.ts';
import { Collector, type Found, type Pile } from './collector.ts';
import type { Column } from './columns.ts';
import {
  BULLET,
  COMMENT,
  DECK_NAME,
  LEADING_COUNT,
  looksLikeName,
  RULE,
  singleSpaced,
  TRAILING_COUNT,
} from './patterns.ts';
import { filled, hasContent, isRepeatedHeader, SUM, tableOf, type Table } from './table.ts';

/** A heading moves the cards below it to a pile, names their group, or does neither. */
export interface Heading {
  pile?: Pile;
  group?: CardGroup;
}

export type Headings = Map<string, Heading>;

type Named = Pick<Found, 'name' | 'set' | 'number'>;

export interface Dialect {
  headings: Headings;
  /** Takes the printing and any marks off a card's name. */
  named(text: string): Named;
  /** Returns the pile that a group's heading leads to from the present one, if that is another. */
  pileOfGroup?(present: Pile, presentHasCards: boolean): Pile | undefined;
  /** Returns the card that a line without a count stands for one copy of, as in a `.ydk`. */
  single?(text: string): Named | undefined;
  /** It is given the entries between empty lines if no heading has named a pile. */
  guessPiles?(blocks: DeckEntry[][], collector: Collector): void;
}

type Meaning =
  | { kind: 'empty' | 'ignored' | 'too-long' | 'not-in-deck' }
  | { kind: 'name'; name: string }
  | { kind: 'heading'; heading: Heading }
  | { kind: 'card'; card: Named; quantity: string; heading?: Heading };

type Line = Meaning & { number: number; text: string };

const LONGEST_HEADING = 40;
const FILLER = /\b(?:\d+|cards?|karten|cartes|cartas|carte|de|di)\b|[ _/]/g;
const BANNER = /^(?:\*{3}.*\*{3}|sep=.)$/;
const MARKED_COUNT = / [xX×] ?(\d+)$/;
const LOOSE_COUNT = /(?:: ?| \(| [-–] )(\d{1,2})\)?$/;
const UNKNOWN_HEADING = /^\D.*(?::|: ?\d+| \(\d+\))$/;

const headingKey = (text: string): string =>
  foldCardName(text.replaceAll('_', ' ')).replace(FILLER, '');

/** Makes a Game's headings from lists of words, beside those that any list may have. */
export function headings(...own: [words: string, heading: Heading][]): Headings {
  const all: typeof own = [
    ['total, totale, totali, totales, insgesamt, gesamt, summe, decklist, deckliste', {}],
    ['deck, main, main deck, mainboard, hauptdeck', { pile: 'main' }],
    ['maybeboard, maybe, considering', { pile: 'outside' }],
    ...own,
  ];
  return new Map(
    all.flatMap(([words, heading]) => words.split(',').map((word) => [headingKey(word), heading])),
  );
}

/** Recognizes a heading however it is written: "#main", "Trainer: 12", "Side Deck (15)". */
export function headingIn(known: Headings, text: string): Heading | undefined {
  if (text.length > LONGEST_HEADING || !/\p{L}/u.test(text)) return undefined;
  const key = headingKey(text);
  // "60 cards" has nothing left.
  return key ? known.get(key) : {};
}

function counted(line: string, countsLast: boolean): { rest: string; quantity: string } {
  const text = line.replace(BULLET, '');
  // A name may begin with a number, so "7 Colored Fish x3" has its count at the end.
  const patterns = [MARKED_COUNT, LEADING_COUNT, TRAILING_COUNT];
  for (const pattern of countsLast ? [...patterns, LOOSE_COUNT] : patterns) {
    const quantity = pattern.exec(text)?.[1];
    if (quantity) return { rest: text.replace(pattern, ''), quantity };
  }
  return { rest: text, quantity: '' };
}

const unquoted = (text: string): string =>
  /^".*"$/.test(text) && /,|""/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;

function meaningOf(raw: string, dialect: Dialect, countsLast: boolean): Meaning {
  if (raw.length > DECKLIST_LIMITS.lineLength)
    return { kind: COMMENT.test(raw.trim()) ? 'ignored' : 'too-long' };
  // A spreadsheet pads short rows with delimiters.
  const text = singleSpaced(raw).replace(/([^,;])[,;]+$/, '$1');
  if (RULE.test(text)) return { kind: 'empty' };
  const name = DECK_NAME.exec(text)?.[1];
  if (name !== undefined) return { kind: 'name', name };
  const heading = headingIn(dialect.headings, text);
  if (heading) return { kind: 'heading', heading };
  if (COMMENT.test(text) || BANNER.test(text)) return { kind: 'ignored' };
  const single = dialect.single?.(text);
  if (single) return { kind: 'card', card: single, quantity: '1' };
  const { rest, quantity } = counted(text, countsLast);
  return { kind: 'card', card: dialect.named(unquoted(rest)), quantity };
}

function textLines(texts: string[], dialect: Dialect): Line[] {
  const read = (countsLast: boolean): Line[] =>
    texts.map((text, i) => ({ number: i + 1, text, ...meaningOf(text, dialect, countsLast) }));
  // "Iono (4)" is a card only in a list that is written so, and a heading in any other.
  const lines = read(false);
  return isUncounted(lines) ? read(true) : lines;
}

function isUncounted(lines: Line[]): boolean {
  const cards = lines.filter((line) => line.kind === 'card');
  return cards.filter(({ quantity }) => !quantity).length * 2 > cards.length;
}

function rowMeaning(cells: string[], table: Table, dialect: Dialect): Meaning {
  const cell = (column: Column): string => cells[table.columns[column] ?? -1]?.trim() ?? '';
  const [first = '', second] = filled(cells);
  if (second === undefined) return meaningOf(first, dialect, false);
  if (isRepeatedHeader(cells, table)) return { kind: 'ignored' };
  if (SUM.test(cell('name'))) return { kind: 'not-in-deck' };
  const named = dialect.named(singleSpaced(cell('name')));
  const [set, number] = [cell('set'), cell('number')].map((text) =>
    text.normalize('NFKC').replace(/[.,;]$/, ''),
  );
  const others = cells.filter((_, index) => index !== table.columns.name);
  const heading = others.map((one) => headingIn(dialect.headings, one.trim()));
  return {
    kind: 'card',
    card: set ? { name: named.name, set, number } : named,
    quantity: cell('quantity').replace(/x$/i, ''),
    heading: Object.assign({}, ...heading),
  };
}

function tableLines(texts: string[], table: Table, dialect: Dialect): Line[] {
  const above = texts.slice(0, table.linesAbove).map((text, i): Line => ({
    number: i + 1,
    text,
    kind: hasContent(text) ? 'not-in-deck' : 'ignored',
  }));
  const rows = table.rows.map(({ number, cells }) => ({
    number,
    text: texts[number - 1]!,
    ...rowMeaning(cells, table, dialect),
  }));
  return [...above, ...rows];
}

/** Reads the list into `collector`. A line with no count is one card unless it may be a title. */
export function readPlain(
  texts: string[],
  dialect: Dialect,
  collector = new Collector(),
): Decklist {
  const table = tableOf(texts, (cell) => headingIn(dialect.headings, cell) !== undefined);
  const all = table ? tableLines(texts, table, dialect) : textLines(texts, dialect);
  const lines = all.filter(({ kind }) => kind !== 'ignored');
  const needsNoCount = isUncounted(lines);
  const blocks: DeckEntry[][] = [[]];
  let [pile, group]: [Pile, CardGroup?] = ['main'];
  let [pileHasCards, isPileNamed] = [false, false];

  function follow(heading: Heading): void {
    const next = heading.pile ?? (heading.group && dialect.pileOfGroup?.(pile, pileHasCards));
    if (next) [pile, pileHasCards] = [next, false];
    group = heading.group;
    isPileNamed ||= heading.pile !== undefined;
  }

  for (const [index, line] of lines.entries()) {
    const { number, text } = line;
    if (line.kind === 'empty') blocks.push([]);
    else if (line.kind === 'name') collector.name(line.name);
    else if (line.kind === 'heading') follow(line.heading);
    else if (line.kind === 'too-long' || line.kind === 'not-in-deck')
      collector.skip(number, text, line.kind);
    else if (line.kind === 'card') {
      const { card, quantity, heading } = line;
      const isOnTop = !['card', 'heading'].includes(lines[index - 1]?.kind ?? '');
      // In a Game of one zone, a heading that is not known here can misplace no card.
      if (!quantity && isOnTop && !dialect.guessPiles && UNKNOWN_HEADING.test(text.trim())) {
        follow({});
        continue;
      }
      const isOneCopy =
        !quantity && !needsNoCount && (card.number || (!isOnTop && looksLikeName(card.name)));
      const entry = collector.add(number, text, {
        ...card,
        quantity: quantity || (needsNoCount || isOneCopy ? '1' : ''),
        pile: heading?.pile ?? pile,
        group: heading?.group ?? group,
      });
      pileHasCards = true;
      isPileNamed ||= heading?.pile !== undefined;
      if (entry) blocks.at(-1)!.push(entry);
      if (entry && isOneCopy) collector.guess('one-copy', entry);
    }
  }
  const [first] = collector.entries;
  if (first) for (const kind of table?.guesses ?? []) collector.guess(kind, first);
  if (!isPileNamed)
    dialect.guessPiles?.(
      blocks.filter(({ length }) => length > 0),
      collector,
    );
  return collector.list;
}
