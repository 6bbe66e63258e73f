import type { FormatId } from './formats.ts';

/** Rules that one card breaks by itself. */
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
  | { rule: 'too-few-cards' | 'too-many-cards' | 'sideboard-size'; count: number; limit: number }
  | { rule: 'no-commander' | 'no-signature-spell' }
  | { rule: 'commander-pair' | 'companions'; cards: string[] }
  | { rule: 'game-changers'; cards: string[]; bracket: number; limit: number }
  | { rule: 'land-denial' | 'extra-turns'; cards: string[]; bracket: number }
  | { rule: 'wrong-bracket'; bracket: number; limit: number }
  | { rule: 'wrong-format'; format: FormatId; expected: FormatId }
  | { rule: 'wrong-printing'; card: string; printing: string; other: string }
  | { rule: 'unread-line'; line: number; text: string };

export interface DeckCheck {
  /** `legal` only where every card was checked. There may be warnings on a deck that was not. */
  verdict: 'legal' | 'warnings' | 'not-checked';
  /** Why the cards were not checked, or not all of them. */
  unchecked: 'no-format' | 'no-catalogue' | 'format-not-in-catalogue' | null;
  warnings: DeckWarning[];
}
