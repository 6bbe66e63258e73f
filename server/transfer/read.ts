// The formats are told apart by content, because a file's name and media type say little.
import { refuse, Refused } from '../protocol/refusals.ts';
import { IMPORT_MEGABYTES } from '../protocol/transfer.ts';
import { FORMAT, parseFile, PROBLEM_LENGTH, VERSION } from './format.ts';
import { parseLarge } from './read-large.ts';
import { convert, type Converted, type ToolEvent } from './tools/convert.ts';
import { readKonami } from './tools/konami.ts';
import { readTom } from './tools/tom.ts';
import { readWer } from './tools/wer.ts';
import { first, has, parseXml, type Element } from './tools/xml.ts';

// A parser needs a hundred times the size of a file that holds nothing but empty parts. The export
// of the largest Tournament has at most 3.6 million lists and objects, and 9 million values.
const MOST_JSON_PARTS = 5_000_000;
const MOST_JSON_VALUES = 15_000_000;
const MOST_XML_MARKS = 1_000_000;
/** Every file but an export is limited to this size. */
const OTHER_MEGABYTES = 20;
/** A file up to this size is read whole. */
export const WHOLE_BYTES = OTHER_MEGABYTES * 2 ** 20;

const HEAD_LENGTH = 4_000;
const WEB_PAGE = /<html|<!doctype html/i;

function* decoded(chunks: Iterable<Uint8Array>): Generator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
    decoder.decode();
  } catch {
    refuse('import-not-utf8');
  }
}

/** Counts on from one piece of a text to the next. */
function partLimit(mark: RegExp, most: number, megabytes: number): (text: string) => void {
  let count = 0;
  return (text) => {
    while (mark.test(text)) if (++count > most) refuse('import-too-large', { megabytes });
  };
}

function* withinJsonLimits(pieces: Iterable<string>): Generator<string> {
  const limitParts = partLimit(/[[{]/g, MOST_JSON_PARTS, IMPORT_MEGABYTES);
  const limitValues = partLimit(/,/g, MOST_JSON_VALUES, IMPORT_MEGABYTES);
  for (const piece of pieces) {
    limitParts(piece);
    limitValues(piece);
    yield piece;
  }
}

function parsed(parse: () => unknown): { format?: unknown; version?: unknown } {
  try {
    return parse() ?? refuse('import-unknown-format');
  } catch (error) {
    if (error instanceof Refused) throw error;
    return refuse('import-broken', { problem: (error as Error).message.slice(0, PROBLEM_LENGTH) });
  }
}

function readOwn(
  pieces: Iterable<string>,
  parse: (pieces: Iterable<string>) => unknown,
): Converted {
  const json = parsed(() => parse(withinJsonLimits(pieces)));
  const { format, version } = json;
  if (format !== FORMAT) refuse('import-unknown-format');
  if (typeof version === 'number' && version > VERSION) refuse('import-newer-version', { version });
  return { file: parseFile(json) };
}

function eventsIn(document: Element): ToolEvent[] {
  if (has(document, 'tournament', 'players')) return readTom(first(document, 'tournament'));
  if (has(document, 'event', 'participation')) return [readWer(first(document, 'event'))];
  if (has(document, 'Tournament', 'TournamentPlayers')) {
    return [readKonami(first(document, 'Tournament'))];
  }
  return refuse('import-unknown-format');
}

/** Reads a file that is too large to be read whole, which only an export may be. */
export function readLargeImport(head: Buffer, chunks: Iterable<Uint8Array>): Converted[] {
  const start = head.toString('utf8', 0, HEAD_LENGTH).trim();
  if (!start.startsWith('{') || !start.includes(FORMAT)) {
    refuse('import-too-large', { megabytes: OTHER_MEGABYTES });
  }
  return [readOwn(decoded(chunks), parseLarge)];
}

/** Returns every Tournament in the file, in Tablecall's own format. */
export function readImport(bytes: Uint8Array): Converted[] {
  const text = [...decoded([bytes])].join('').trim();
  if (!text) refuse('import-empty');
  if (text.startsWith('{')) return [readOwn([text], ([whole]) => JSON.parse(whole!))];

  const head = text.slice(0, HEAD_LENGTH);
  const isPage = WEB_PAGE.test(head);
  if (text.startsWith('<') && !isPage) {
    partLimit(/[<=]/g, MOST_XML_MARKS, OTHER_MEGABYTES)(text);
    return eventsIn(parseXml(text)).map(convert);
  }
  const holdsStandings = isPage ? /standings/i.test(text) : /\brank\b/i.test(head);
  return refuse(holdsStandings ? 'import-standings-only' : 'import-unknown-format');
}
