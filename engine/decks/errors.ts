import { DECKLIST_LIMITS } from './decklist.ts';
import { gameNames, type GameId } from './games/ids.ts';

const nameOf = (game: GameId): string => (game === 'other' ? 'another game' : gameNames[game]);

/** `game` is the Game that a list is for, and `expected` the one that was asked for. */
export interface WrongGame {
  game: GameId;
  expected: GameId;
}

const PROBLEMS = {
  'too-long': () =>
    `A decklist has at most ${DECKLIST_LIMITS.lines} lines and ` +
    `${DECKLIST_LIMITS.characters} characters.`,
  'not-text': (line: number) =>
    `Line ${line} has control characters or is not UTF-8. Save the list as UTF-8 text or CSV, or paste it.`,
  'broken-xml': (line: number) => `The XML is broken or cut off at line ${line}.`,
  'unknown-xml': () => 'This XML is neither an MTGO deck nor a Cockatrice deck.',
  'broken-csv': (line: number) => `The quotation marks in line ${line} of the CSV do not close.`,
  'no-names': () =>
    'The table has no column headed "Name". Give it a first row with headings such as "Count" and "Name".',
  'broken-link': (line: number) =>
    `The ydke:// link in line ${line} is damaged, cut off, or not the only one. Copy it again.`,
  'wrong-game': (_: number, games?: WrongGame) =>
    `This is a list for ${nameOf(games!.game)}, not for ${nameOf(games!.expected)}.`,
};

export type DecklistProblem = keyof typeof PROBLEMS;

/** The text as a whole is no decklist. A single bad line is reported in `skipped` instead. */
export class DecklistError extends Error {
  override name = 'DecklistError';
  readonly code: DecklistProblem;
  readonly line: number;
  readonly games?: WrongGame;

  constructor(code: DecklistProblem, line = 1, games?: WrongGame) {
    super(PROBLEMS[code](line, games));
    if (games) this.games = games;
    this.code = code;
    this.line = line;
  }
}
