import type { KnownEntry } from '../card.ts';
import type { Decklist, SkippedLine } from '../decklist.ts';
import type { DeckCheck } from '../warnings.ts';
import type { DeckRules } from './magic/formats.ts';

/** A list that is surely for another Game is refused, and one that likely is gets a warning. */
export type Certainty = 'sure' | 'likely';

export interface DeckToCheck extends DeckRules {
  entries: KnownEntry[];
  skipped: SkippedLine[];
}

export interface CheckOptions {
  /**
   * `hasCatalogue` tells whether the entries were looked up, so that one without a card is unknown.
   */
  hasCatalogue: boolean;
  /** `required` holds the Tournament's rules, which override the deck's own. */
  required?: DeckRules;
}

export interface Game {
  /** Only a Game with a catalogue has its cards looked up, and knows formats. */
  hasCatalogue?: boolean;
  /** Tells whether the lines are a list for this Game. */
  recognizes(lines: string[]): Certainty | undefined;
  /** The lines are those of `text`, without invisible characters. Throws `DecklistError`. */
  read(lines: string[], text: string): Decklist;
  /** Returns the same key for all the entries of one card, however it is spelled. */
  cardKey(entry: KnownEntry): string;
  /** Returns every rule that the deck breaks, and the entries as they were judged. */
  check(deck: DeckToCheck, options: CheckOptions): DeckCheck & { entries: KnownEntry[] };
  /** Returns the list in each form that other programs take, the usual one first. */
  exports(entries: KnownEntry[]): Partial<Record<ExportForm, string>>;
  /** Returns the cards without comments or maybeboard, in a form that `read` gives back alike. */
  asText(entries: KnownEntry[]): string;
}

export type ExportForm = 'arena' | 'mtgo' | 'ptcgl' | 'ydk' | 'ydke' | 'text';
