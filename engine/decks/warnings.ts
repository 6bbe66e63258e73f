import type { SkippedLine } from './decklist.ts';
import type { GameId } from './games/ids.ts';
import type { FormatId } from './games/magic/formats.ts';

/** These are the rules that one card breaks by itself. */
export type CardRule =
  | 'unknown-card'
  | 'not-legal'
  | 'banned'
  | 'not-a-commander'
  | 'banned-as-commander'
  | 'not-a-companion'
  | 'banned-as-companion'
  | 'color-identity';

export type DeckWarning =
  | { rule: CardRule; card: string }
  | { rule: 'copies' | 'restricted'; card: string; count: number; limit: number }
  | {
      rule: 'too-few-cards' | 'too-many-cards' | 'sideboard-size' | 'extra-size';
      count: number;
      limit: number;
    }
  | { rule: 'no-commander' | 'no-signature-spell' }
  | { rule: 'commander-pair' | 'companions' | 'radiant'; cards: string[] }
  | { rule: 'game-changers'; cards: string[]; bracket: number; limit: number }
  | { rule: 'land-denial' | 'extra-turns'; cards: string[]; bracket: number }
  | { rule: 'wrong-bracket'; bracket: number; limit: number }
  | { rule: 'wrong-format'; format: FormatId; expected: FormatId }
  | { rule: 'wrong-game'; game: GameId; expected: GameId }
  | { rule: 'wrong-printing'; card: string; printing: string; other: string }
  | { rule: 'unread-line'; line: number; text: string };

/**
 * A Game with no catalogue cannot check these:
 * - `names`: that each card exists.
 * - `card-pool`: rotation, and the banned and limited cards.
 * - `ace-spec`, `basic-pokemon`: at most one ACE SPEC, and at least one Basic Pokémon.
 * - `extra-kinds`: which cards belong in the Extra Deck.
 * - `other-names`: copies of one card under two names or passcodes, as with another artwork.
 * - `inks`: at most two inks.
 */
export type LeftOut =
  'names' | 'card-pool' | 'ace-spec' | 'basic-pokemon' | 'extra-kinds' | 'other-names' | 'inks';

export const unreadLines = (skipped: SkippedLine[]): DeckWarning[] =>
  skipped
    .filter(({ reason }) => reason !== 'not-in-deck')
    .map(({ line, text }) => ({ rule: 'unread-line', line, text }));

export interface DeckCheck {
  /**
   * The verdict is `legal` only if every card was checked. An unchecked deck may still have
   * warnings.
   */
  verdict: 'legal' | 'warnings' | 'not-checked';
  /** `unchecked` says why some or all of the cards were not checked. */
  unchecked:
    'no-format' | 'no-catalogue' | 'format-not-in-catalogue' | 'counts-only' | 'as-typed' | null;
  /** Where only sizes and copies were checked, `leftOut` names the rules that were not. */
  leftOut?: LeftOut[];
  warnings: DeckWarning[];
}
