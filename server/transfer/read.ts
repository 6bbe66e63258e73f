// Tells the formats apart by content: a file's name and media type say little.
import { refuse } from '../protocol/refusals.ts';
import { IMPORT_MEGABYTES } from '../protocol/transfer.ts';
import { FORMAT, parseFile, VERSION } from './format.ts';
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
/** For all but an export. */
const OTHER_MEGABYTES = 20;

const HEAD_LENGTH = 4_000;
const WEB_PAGE = /<html|<!doctype html/i;

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('import-not-utf8');
  }
}

function limitParts(text: string, mark: RegExp, most: number, megabytes: number): void {
  for (let count = 1; mark.test(text); count++) {
    if (count > most) refuse('import-too-large', { megabytes });
  }
}

function parseJson(text: string): { format?: unknown; version?: unknown } {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse('import-broken', { problem: (error as SyntaxError).message });
  }
}

function readOwn(text: string): Converted {
  limitParts(text, /[[{]/g, MOST_JSON_PARTS, IMPORT_MEGABYTES);
  limitParts(text, /,/g, MOST_JSON_VALUES, IMPORT_MEGABYTES);
  const json = parseJson(text);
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

/** Every Tournament in the file, in Tablecall's own format. */
export function readImport(bytes: Uint8Array): Converted[] {
  if (
    bytes.length > OTHER_MEGABYTES * 2 ** 20 &&
    !Buffer.from(bytes.subarray(0, HEAD_LENGTH)).includes(FORMAT)
  ) {
    refuse('import-too-large', { megabytes: OTHER_MEGABYTES });
  }
  const text = decoded(bytes).trim();
  if (!text) refuse('import-empty');
  if (text.startsWith('{')) return [readOwn(text)];

  const head = text.slice(0, HEAD_LENGTH);
  const isPage = WEB_PAGE.test(head);
  if (text.startsWith('<') && !isPage) {
    limitParts(text, /[<=]/g, MOST_XML_MARKS, OTHER_MEGABYTES);
    return eventsIn(parseXml(text)).map(convert);
  }
  const holdsStandings = isPage ? /standings/i.test(text) : /\brank\b/i.test(head);
  return refuse(holdsStandings ? 'import-standings-only' : 'import-unknown-format');
}
