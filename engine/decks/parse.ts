import { DECKLIST_LIMITS, type Decklist } from './decklist.ts';
import { DecklistError } from './errors.ts';
import { readCsv } from './reading/csv.ts';
import { readText } from './reading/text.ts';
import { readXml } from './reading/xml.ts';

const LINE_BREAK = /\r\n|[\n\r\v\u0085\u2028\u2029]/;
// Control characters mean a binary file or UTF-16; U+FFFD is what is left of another encoding.
const NOT_TEXT = /[^\P{Cc}\t\f]|[\p{Cs}\ufffd]/u;
// Web pages and messengers slip these in: byte order marks, soft hyphens, direction marks.
const INVISIBLE = /\p{Cf}/gu;
const WIDE_DIGITS = /[０-９]+/g;

/** Reads a list in any supported form, told apart by content. Throws `DecklistError`. */
export function parseDecklist(text: string): Decklist {
  if (typeof text !== 'string') throw new DecklistError('not-text');
  if (text.length > DECKLIST_LIMITS.characters) throw new DecklistError('too-long');
  const typed = text.trimEnd().split(LINE_BREAK, DECKLIST_LIMITS.lines + 1);
  const garbled = typed.findIndex((line) => NOT_TEXT.test(line));
  if (garbled >= 0) throw new DecklistError('not-text', garbled + 1);
  if (typed.length > DECKLIST_LIMITS.lines) throw new DecklistError('too-long');

  const lines = typed.map((line) =>
    line.replace(INVISIBLE, '').replace(WIDE_DIGITS, (digits) => digits.normalize('NFKC')),
  );
  const first = lines.find((line) => line.trim() !== '');
  if (first?.trimStart().startsWith('<')) return readXml(lines.join('\n'));
  return readCsv(lines) ?? readText(lines);
}
