// This file splits pasted text into rows of cells, without what lists add around names.
import Papa from 'papaparse';

interface Rows {
  rows: string[][];
  delimiter: string;
}

/** Melee writes some 400 characters for each player. */
export const LONGEST_TEXT = 5_000_000;

const LIST_MARK =
  /^(?:\(?#?\d{1,5}(?:[.):](?!\d)|\s+[-–]\s)|[-–—*+>]\s|[•◦▪‣·☐☑✓✔]|\[[ x]?\]\s)\s*/iu;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\ufeff\u202a-\u202e\u2066-\u2069]/gu;
/** This matches Excel's "sep=;", a chat's code fence, and a ruled line. */
const NO_CONTENT = /^(?:"?sep=.?"?|```\w*|[-=_|:+ ]{3,}) *$/gim;

export function cleaned(cell: string): string {
  let text = cell.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  // A task list has two marks: "- [ ] Ada".
  while (LIST_MARK.test(text)) text = text.replace(LIST_MARK, '');
  return text;
}

function delimiterOf(text: string): string {
  const unquoted = text.replace(/"[^"]*"/g, '');
  const lines = unquoted.split('\n').filter((line) => line.trim());
  const isUsual = (mark: string): boolean =>
    lines.filter((line) => line.includes(mark)).length * 2 > lines.length;
  return (
    ['\t', ';', '|', ','].find(isUsual) ??
    ['\t', ';'].find((mark) => unquoted.includes(mark)) ??
    ','
  );
}

export const plain = (text: string): string =>
  text
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replace(NO_CONTENT, '');

export const linesOf = (text: string): string[] =>
  plain(text).split('\n').map(cleaned).filter(Boolean);

/** Returns how many lines stand above a list that is numbered from 1, as a chat's question does. */
export function linesAboveNumbers(text: string): number {
  const lines = plain(text)
    .split('\n')
    .map((line) => line.trim())
    .filter(cleaned);
  const numberOf = (line = ''): string | undefined => LIST_MARK.exec(line)?.[0].match(/\d+/)?.[0];
  const first = lines.findIndex((line) => numberOf(line));
  return numberOf(lines[first]) === '1' && numberOf(lines[first + 1]) === '2' ? first : 0;
}

export function rowsOf(pasted: string): Rows {
  const text = plain(pasted);
  const delimiter = delimiterOf(text);
  const parsed = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // In `"Ace" Jones` the quotes belong to the name.
  const { data } =
    parsed.errors.length > 0
      ? Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode: true })
      : parsed;
  return {
    rows: data.map((row) => row.map(cleaned)).filter((row) => row.some(Boolean)),
    delimiter,
  };
}
