import type { DeckEntry } from './decklist.ts';
import type { FormatId } from './formats.ts';

/** What the checks and the pages need to know of a card. */
export interface Card {
  /** Scryfall's `oracle_id`, which all printings share. */
  id: string;
  /** Faces are joined by " // ". */
  name: string;
  /** Of the front face. */
  typeLine: string;
  manaCost: string;
  manaValue: number;
  /** Letters of WUBRG. */
  colorIdentity: string;
  /** The rules text of the front face. */
  text: string;
  /** `legal`, `not_legal`, `banned` or `restricted`. A format that is absent cannot be checked. */
  legalities: Partial<Record<FormatId, string>>;
  hasPower?: boolean;
  gameChanger?: boolean;
  /** Set where both halves make up the name that other programs expect. */
  split?: 'split' | 'aftermath';
}

/** An entry with its card, unless the name is unknown or there is no catalogue. */
export interface KnownEntry extends DeckEntry {
  card?: Card;
  /** The card that its set and number stand for, where its name says otherwise. */
  contradicts?: string;
}

export const nameOf = ({ card, name }: KnownEntry): string => card?.name ?? name;

/** Whether the front face has each of these types, subtypes or supertypes. */
export function hasTypes({ typeLine }: Card, ...types: string[]): boolean {
  const words = typeLine.split(' ');
  return types.every((type) => words.includes(type));
}
