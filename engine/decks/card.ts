import type { DeckEntry } from './decklist.ts';
import type { FormatId } from './games/magic/formats.ts';

/** A Card holds what the deck checks and the pages need to know about a card. */
export interface Card {
  /** The id is Scryfall's `oracle_id`, which all printings share. */
  id: string;
  /** The names of a card's faces are joined by " // ". */
  name: string;
  /** The type line is that of the front face. */
  typeLine: string;
  manaCost: string;
  manaValue: number;
  /** The color identity is written in the letters WUBRG. */
  colorIdentity: string;
  /** Only the front face's rules text is kept. */
  text: string;
  /**
   * Each value is `legal`, `not_legal`, `banned` or `restricted`. A format that is absent cannot be
   * checked.
   */
  legalities: Partial<Record<FormatId, string>>;
  hasPower?: boolean;
  gameChanger?: boolean;
  /** `split` is set if both halves make up the name that other programs expect. */
  split?: 'split' | 'aftermath';
}

/** An entry has its `card` unless the name is unknown or there is no catalogue. */
export interface KnownEntry extends DeckEntry {
  card?: Card;
  /**
   * `contradicts` names the card that the entry's set and number stand for, if the entry's name
   * says otherwise.
   */
  contradicts?: string;
}

export const nameOf = ({ card, name }: KnownEntry): string => card?.name ?? name;

/** Tells whether the front face has each of these types, subtypes or supertypes. */
export function hasTypes({ typeLine }: Card, ...types: string[]): boolean {
  const words = typeLine.split(' ');
  return types.every((type) => words.includes(type));
}
