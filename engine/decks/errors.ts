import { DECKLIST_LIMITS } from './decklist.ts';

const PROBLEMS = {
  'too-long': () =>
    `A decklist has at most ${DECKLIST_LIMITS.lines} lines and ` +
    `${DECKLIST_LIMITS.characters} characters.`,
  'not-text': (line: number) =>
    `Line ${line} has control characters or is not UTF-8. Save the list as UTF-8 text or CSV, or paste it.`,
  'broken-xml': (line: number) => `The XML is broken or cut off at line ${line}.`,
  'unknown-xml': () => 'This XML is neither an MTGO deck nor a Cockatrice deck.',
  'broken-csv': (line: number) => `The quotation marks in line ${line} of the CSV do not close.`,
};

export type DecklistProblem = keyof typeof PROBLEMS;

/** The text as a whole is no decklist. A single bad line is reported in `skipped` instead. */
export class DecklistError extends Error {
  override name = 'DecklistError';
  readonly code: DecklistProblem;
  readonly line: number;

  constructor(code: DecklistProblem, line = 1) {
    super(PROBLEMS[code](line));
    this.code = code;
    this.line = line;
  }
}
