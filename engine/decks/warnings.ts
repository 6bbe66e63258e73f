import type { FormatId } from './formats.ts';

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
  /**
   * The verdict is `legal` only if every card was checked. An unchecked deck may still have
   * warnings.
   */
  verdict: 'legal' | 'warnings' | 'not-checked';
  /** `unchecked` says why some or all of the cards were not checked. */
  unchecked: 'no-format' | 'no-catalogue' | 'format-not-in-catalogue' | null;
  warnings: DeckWarning[];
}
