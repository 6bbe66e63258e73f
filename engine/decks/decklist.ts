import type { GameId } from './games/ids.ts';

export const ZONES = ['commander', 'companion', 'main', 'extra', 'sideboard'] as const;

export type Zone = (typeof ZONES)[number];

/** A CardGroup is the kind of card that a list's heading names, in a Game with no catalogue. */
export type CardGroup = 'pokemon' | 'trainer' | 'energy' | 'monster' | 'spell' | 'trap';

export interface DeckEntry {
  /** The name is kept as it was typed. A Yu-Gi-Oh! file or link gives a passcode in its place. */
  name: string;
  quantity: number;
  zone: Zone;
  /** `set` and `number` give the printing, if the list names one. The set code is in lower case. */
  set?: string;
  number?: string;
  group?: CardGroup;
}

/** `not-in-deck` is no fault: the list itself leaves the card out, as a maybeboard does. */
export type SkipReason = 'no-quantity' | 'bad-quantity' | 'no-name' | 'too-long' | 'not-in-deck';

export interface SkippedLine {
  /** Lines count from 1. */
  line: number;
  /** `text` is the beginning of the line. */
  text: string;
  reason: SkipReason;
}

/**
 * - `sideboard`: the card and those below it were taken for the sideboard.
 * - `sideboard-first`: the cards above it were.
 * - `extra`: the card and those below it, up to the next empty line, were taken for the Extra Deck.
 * - `gap`: the empty line above it, and any later one, was not taken for the start of a sideboard.
 * - `one-copy`: its line has no count, and was taken for one card.
 * - `columns`: columns with no heading were told by their cells.
 * - `no-counts`: the table has no column of counts, so each row is one card.
 */
export type GuessKind =
  'sideboard' | 'sideboard-first' | 'extra' | 'gap' | 'one-copy' | 'columns' | 'no-counts';

export interface Guess {
  kind: GuessKind;
  /**
   * `card` is the name, as typed, of the first card that the guess concerns, and `line` is its
   * line.
   */
  card: string;
  line: number;
}

export interface Decklist {
  /** The entries are in the list's order. A card that is listed twice has two entries. */
  entries: DeckEntry[];
  /** `skipped` holds every line that is neither an entry nor a heading, a comment or empty. */
  skipped: SkippedLine[];
  /**
   * `guesses` holds what the list left unsaid and had to be guessed, ordered by line. It is absent
   * if nothing was guessed.
   */
  guesses?: Guess[];
  /** `name` is the deck's name, if the list gives one. */
  name?: string;
  /** `game` is the Game that the list was read for. It is absent for Magic. */
  game?: GameId;
  /** `looksLike` is the Game that the list seems to be for, if that is another. */
  looksLike?: GameId;
  /** Under the Game `other` there are no entries, and `text` is the list as it was typed. */
  text?: string;
}

export const DECKLIST_LIMITS = {
  lines: 2_000,
  characters: 500_000,
  lineLength: 500,
  nameLength: 200,
  quantity: 999,
} as const;

export const countOf = (entries: { quantity: number }[]): number =>
  entries.reduce((sum, { quantity }) => sum + quantity, 0);

export const inZones = <Entry extends DeckEntry>(entries: Entry[], ...zones: Zone[]): Entry[] =>
  entries.filter(({ zone }) => zones.includes(zone));
