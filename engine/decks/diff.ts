import { ZONES, type DeckEntry, type Zone } from './decklist.ts';
import { merged } from './tally.ts';

export interface DeckChange {
  name: string;
  zone: Zone;
  /** `change` counts the copies added, and is negative if copies were taken out. */
  change: number;
}

/**
 * Returns the changes zone by zone, additions first. Order, printing and spelling do not count as
 * changes.
 */
export function diffDecks(before: DeckEntry[], after: DeckEntry[]): DeckChange[] {
  const removed = before.map((entry) => ({ ...entry, quantity: -entry.quantity }));
  return merged([...after, ...removed])
    .filter(({ quantity }) => quantity !== 0)
    .map(({ name, zone, quantity }) => ({ name, zone, change: quantity }))
    .sort((a, b) => ZONES.indexOf(a.zone) - ZONES.indexOf(b.zone) || b.change - a.change);
}
