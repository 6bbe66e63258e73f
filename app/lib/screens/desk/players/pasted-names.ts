// This file finds the ways to read pasted text as names. The Organizer sees the likeliest and may
// pick another.
import { withNumbersMarked, withoutLastAnd } from './pasted-prose.ts';
import { cleaned, linesAboveNumbers, linesOf, plain, rowsOf } from './pasted-rows.ts';

export interface Reading {
  kind: 'lines' | 'cells' | 'last-first' | 'joined' | 'column' | 'as-typed';
  /** For a reading of one column, this is its heading or its number. */
  column?: string;
  names: string[];
}

interface Pasted {
  /** The likeliest reading comes first, and no two give the same names. */
  readings: Reading[];
  /** `skipped` holds the heading, any title above it, and a total at the end. */
  skipped: string[];
}

const TITLE_ROWS = 10;
/** In a plain list, a word like "Player" further down is somebody's name. */
const LIST_TITLE_ROWS = 2;
const TOTAL = /^(total|sum|gesamt|summe):?$/i;

/** This matches Melee's columns about a player, as in "TeamPlayers1FirstName". */
const MELEE_PLAYER = /^(team ?)?players? ?1? ?(?=(first|last|display|user)? ?name$)/i;

const HEADINGS = {
  first: /^(first( ?names?)?|given ?names?|forenames?|vornamen?)$/,
  last: /^(last( ?names?)?|surnames?|family ?names?|nachnamen?|familiennamen?)$/,
  whole:
    /^((full|player|participant|display|your|team|dein|spieler) ?)?name[ns]?$|^(players?|participants?|attendees?|spieler(innen)?|teilnehme(r|rin|rinnen|nde))( ?list(e)?)?$/,
  team: /^(teams?|usernames?|nicknames?)$/,
};

const isHeading = (kind: keyof typeof HEADINGS) => (cell: string) =>
  HEADINGS[kind].test(
    cell
      .replace(MELEE_PLAYER, '')
      .toLowerCase()
      .replace(/name ?\(.*\)/, 'name ')
      .replace(/[^\p{L}\d]+/gu, ' ')
      .trim(),
  );

const isAnyHeading = (cell: string): boolean =>
  (['first', 'last', 'whole', 'team'] as const).some((kind) => isHeading(kind)(cell));

/** Numbers, dates, mail addresses and ticks stand beside names, but are not names. */
const isText = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/^(\S+@\S+\.\S+|x|yes|no|ja|nein|true|false|paid|bezahlt)$/i.test(cell);

const mostly = <Item>(items: Item[], holds: (item: Item) => boolean): boolean =>
  items.filter(holds).length * 2 > items.length;

const joining = (rows: string[][], columns: number[]): string[] =>
  rows.map((row) => columns.flatMap((column) => row[column] || []).join(' '));

const turnedRound = (name: string): string => name.replace(/^([^,]+?) ?, ?([^,]+)$/, '$2 $1');

function oneColumn(names: string[], reading: Omit<Reading, 'names'>): Reading[] {
  const asTyped = { ...reading, names };
  const turned: Reading = { kind: 'last-first', names: names.map(turnedRound) };
  const given = names.filter(Boolean);
  return mostly(given, (name) => turnedRound(name) !== name)
    ? [turned, asTyped]
    : [asTyped, turned];
}

function underHeadings(headings: string[], rows: string[][]): Reading[] {
  const [first, last, whole, team] = (['first', 'last', 'whole', 'team'] as const).map((kind) =>
    headings.findIndex(isHeading(kind)),
  ) as [number, number, number, number];
  // Beside "Vorname", a German sheet's "Name" is the surname.
  const surname = last < 0 && /^name$/i.test(headings[whole] ?? '') ? whole : last;
  const column = (index: number): Reading[] =>
    oneColumn(joining(rows, [index]), { kind: 'column', column: headings[index] });
  const best: Reading[] =
    first >= 0 && surname >= 0
      ? [{ kind: 'joined', names: joining(rows, [first, surname]) }]
      : column([whole, first, last, team].find((index) => index >= 0)!);
  // Another column must never pass for the names that are missing.
  if (!best[0]?.names.some(Boolean)) return [];
  const others = [...headings.keys()].filter((index) =>
    mostly(rows, (row) => isText(row[index] ?? '')),
  );
  return [...best, ...others.flatMap((index) => column(index).filter(({ column }) => column))];
}

function withoutHeadings(rows: string[][], delimiter: string, lines: string[]): Reading[] {
  const cells = rows.flat().filter(Boolean);
  const everyCell: Reading = { kind: 'cells', names: cells };
  if (cells.length === rows.length) return oneColumn(cells, { kind: 'lines' });

  const asLines = oneColumn(lines, { kind: 'lines' });
  const isComma = delimiter === ',';
  if (rows.length === 1) {
    const names = cells.filter((cell) => /[^\d\s]/.test(cell));
    return [...oneColumn(names, { kind: 'cells' }), everyCell, ...(isComma ? asLines : [])];
  }
  if (!mostly(rows, (row) => row.filter(Boolean).length > 1) && isComma) {
    return [...asLines, everyCell];
  }

  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const texts = [...Array(width).keys()].filter((index) =>
    mostly(rows, (row) => isText(row[index] ?? '')),
  );
  const columns = texts.flatMap((index) =>
    oneColumn(joining(rows, [index]), { kind: 'column', column: String(index + 1) }),
  );
  const [left = 0, right] = texts;
  if (right === undefined) return [...columns, everyCell, ...asLines];

  const halves: Reading[] = [
    { kind: 'joined', names: joining(rows, [left, right]) },
    { kind: 'last-first', names: joining(rows, [right, left]) },
  ];
  if (isComma) halves.reverse();
  const rest = [everyCell, ...asLines];
  const areWhole = (index: number): boolean =>
    mostly(rows, (row) => row[index]?.includes(' ') ?? false);
  if (isComma && (texts.length > 2 || texts.every(areWhole)))
    return [everyCell, ...columns, ...halves, ...asLines];
  return areWhole(left) ? [...columns, ...halves, ...rest] : [...halves, ...columns, ...rest];
}

function distinct(found: Reading[]): Reading[] {
  const readings = new Map<string, Reading>();
  for (const reading of found) {
    const names = reading.names.filter(Boolean);
    const key = names.join('\n');
    if (names.length > 0 && !readings.has(key)) readings.set(key, { ...reading, names });
  }
  return [...readings.values()];
}

function readRows(text: string): Pasted {
  const { rows, delimiter } = rowsOf(text);
  const at = rows
    .slice(0, TITLE_ROWS)
    .findIndex(
      (row, index) =>
        row.some(isAnyHeading) &&
        (row.length > 1 || index < Math.min(LIST_TITLE_ROWS + 1, rows.length - 1)),
    );
  const headings = rows[at];
  const lines = linesOf(text);
  const hasColon = lines.length > 1 && lines[0]!.endsWith(':');
  const above = linesAboveNumbers(text);
  const skip = headings ? at + 1 : above > 0 && above <= LIST_TITLE_ROWS ? above : Number(hasColon);

  const hasTotal = headings !== undefined && rows.at(-1)!.some((cell) => TOTAL.test(cell));
  const body = rows.slice(skip, hasTotal ? -1 : undefined);
  const found =
    headings && headings.length > 1
      ? underHeadings(headings, body)
      : withoutHeadings(body, delimiter, lines.slice(skip));
  if (skip > 0 && found.length > 0) found.push({ kind: 'lines', names: lines });

  return {
    readings: distinct(found),
    skipped: [...rows.slice(0, skip), ...(hasTotal ? rows.slice(-1) : [])].map((row) =>
      row.filter(Boolean).join(', '),
    ),
  };
}

function withoutProse({ names, ...reading }: Reading): Reading {
  const isList = reading.kind === 'lines' || reading.kind === 'cells';
  const parted = isList ? withoutLastAnd(names, reading.kind === 'cells') : names;
  return { ...reading, names: withNumbersMarked(parted).map(cleaned) };
}

export function readNames(pasted: string): Pasted {
  const text = plain(pasted);
  // Numbers go before the lines are split, or "1 Novak, Ada" would become "Ada 1 Novak".
  const marked = text.trim().includes('\n') ? withNumbersMarked(text.split('\n')).join('\n') : text;
  const { readings: found, skipped } = readRows(marked);
  const [typed] = marked === text ? found : readRows(text).readings;
  const asTyped: Reading = { kind: 'as-typed', names: typed?.names ?? [] };
  return { readings: distinct([...found.map(withoutProse), asTyped]), skipped };
}
