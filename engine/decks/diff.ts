import { ZONES, type DeckEntry, type Zone } from './decklist.ts';
import type { GameId } from './games/ids.ts';
import { mergedFor } from './games/index.ts';

export interface DeckChange {
  name: string;
  zone: Zone;
  /** `change` counts the copies added, and is negative if copies were taken out. */
  change: number;
}

/**
 * Returns the changes zone by zone, additions first. Order, printing and spelling do not count as
 * changes, except for the printing of a Pokémon card.
 */
export function diffDecks(
  before: DeckEntry[],
  after: DeckEntry[],
  game: GameId = 'magic',
): DeckChange[] {
  const removed = before.map((entry) => ({ ...entry, quantity: -entry.quantity }));
  return mergedFor([...after, ...removed], game)
    .filter(({ quantity }) => quantity !== 0)
    .map(({ name, zone, quantity }) => ({ name, zone, change: quantity }))
    .sort((a, b) => ZONES.indexOf(a.zone) - ZONES.indexOf(b.zone) || b.change - a.change);
}
