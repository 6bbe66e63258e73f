// This file decides which card a line means, given what the catalogue has under its name and under
// its printing.
import { foldCardName, type Card, type DeckEntry, type KnownEntry } from '../../engine/index.ts';
import { isPlayable, printingKey } from './scryfall-card.ts';

// This many unknown names beside a printing are not typos: the list is in another language.
const TRANSLATED = { ifMost: 3, always: 21 };

export interface Candidate {
  card: Card;
  rank: number;
}

export interface Clues {
  entry: DeckEntry;
  /** These cards answer to the entry's name, or else to its front face. */
  named: Candidate[];
  /** These cards have the entry's set and number. */
  printed: Card[];
}

export interface Identified extends KnownEntry {
  /** `byPrinting` tells whether nothing but set and number says which card it is. */
  byPrinting?: boolean;
}

/** Returns where to look for an entry in `card_names`. */
export function keysOf({ name, set, number }: DeckEntry): {
  whole: string;
  front: string;
  printing?: string;
} {
  const whole = foldCardName(name);
  const keys = { whole, front: whole.split('/', 1)[0]! };
  return set && number ? { ...keys, printing: printingKey(set, number) } : keys;
}

/** Keeps the cards that fit, or all of them if none does. */
function preferring(cards: Card[], fits: (card: Card) => boolean): Card[] {
  const fitting = cards.filter(fits);
  return fitting.length > 0 ? fitting : cards;
}

/**
 * Returns the cards that a name may mean. There is more than one only if nothing in the name
 * decides.
 */
export function meanings(name: string, candidates: Candidate[]): Card[] {
  if (candidates.length <= 1) return candidates.map(({ card }) => card);
  const best = Math.min(...candidates.map(({ rank }) => rank));
  const ranked = candidates.filter(({ rank }) => rank === best).map(({ card }) => card);
  // Joke cards borrow real names, to the letter or but for a comma.
  const exact = preferring(ranked, (card) => card.name.toLowerCase() === name.toLowerCase());
  const cards = preferring(exact, isPlayable);
  return cards.every((card) => card.name === cards[0]!.name) ? cards.slice(0, 1) : cards;
}

/** Arena gives a rebalanced card the number of the one that it was made from. */
const unbalanced = ({ name }: Card): string => name.replace(/^A-/, '').split(' // ', 1)[0]!;

/** The printing decides among the cards of one name, and never against the name. */
function byName({ entry, named, printed }: Clues): Identified {
  const cards = meanings(entry.name, named);
  const card = cards.length === 1 ? cards[0] : undefined;
  const agrees = (other: Card): boolean =>
    card !== undefined && unbalanced(other) === unbalanced(card);
  if (printed.length === 0 || printed.some(agrees)) return { ...entry, card };
  const both = printed.find(({ id }) => named.some((other) => other.card.id === id));
  return both ? { ...entry, card: both } : { ...entry, card, contradicts: printed[0]!.name };
}

const hasOnlyPrinting = ({ named, printed }: Clues): boolean =>
  named.length === 0 && printed.length === 1;

function isTranslated(clues: Clues[]): boolean {
  const names = (some: Clues[]): number => new Set(some.map(({ entry }) => entry.name)).size;
  const unknown = names(clues.filter(hasOnlyPrinting));
  if (unknown < TRANSLATED.ifMost) return false;
  return unknown >= TRANSLATED.always || unknown > names(clues.filter(({ named }) => named[0]));
}

/**
 * An unknown name beside a printing is that card in another language, or something else that was
 * typed over its line. `isMeantOtherwise` tells them apart where the list as a whole does not.
 */
export async function identified(
  clues: Clues[],
  isMeantOtherwise: (name: string, printed: Card) => Promise<boolean>,
): Promise<Identified[]> {
  const trustsPrintings = isTranslated(clues);
  const entries: Identified[] = [];
  for (const clue of clues) {
    const { entry, printed } = clue;
    const card = hasOnlyPrinting(clue) ? printed[0] : undefined;
    if (!card) entries.push(byName(clue));
    else if (!trustsPrintings && (await isMeantOtherwise(entry.name, card))) {
      entries.push({ ...entry, contradicts: card.name });
    } else entries.push({ ...entry, card, byPrinting: true });
  }
  return entries;
}
