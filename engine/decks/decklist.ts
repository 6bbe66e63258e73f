export const ZONES = ['commander', 'companion', 'main', 'sideboard'] as const;

export type Zone = (typeof ZONES)[number];

export interface DeckEntry {
  /** As typed. */
  name: string;
  quantity: number;
  zone: Zone;
  /** The printing, where the list names one. The set code is in lower case. */
  set?: string;
  number?: string;
}

/** `not-in-deck` is no fault: the list itself leaves the card out, as a maybeboard does. */
export type SkipReason = 'no-quantity' | 'bad-quantity' | 'no-name' | 'too-long' | 'not-in-deck';

export interface SkippedLine {
  /** From 1. */
  line: number;
  /** Its beginning. */
  text: string;
  reason: SkipReason;
}

export interface Decklist {
  /** In the list's order. A card that is listed twice has two entries. */
  entries: DeckEntry[];
  /** Every line that is neither an entry nor a heading, a comment or empty. */
  skipped: SkippedLine[];
  /** The deck's name, where the list gives one. */
  name?: string;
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
