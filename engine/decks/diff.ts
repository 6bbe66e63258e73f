import { ZONES, type DeckEntry, type Zone } from './decklist.ts';
import { merged } from './tally.ts';

export interface DeckChange {
  name: string;
  zone: Zone;
  /** Copies added; negative where copies were taken out. */
  change: number;
}

/** By zone, additions first. Order, printing and spelling are no change. */
export function diffDecks(before: DeckEntry[], after: DeckEntry[]): DeckChange[] {
  const removed = before.map((entry) => ({ ...entry, quantity: -entry.quantity }));
  return merged([...after, ...removed])
    .filter(({ quantity }) => quantity !== 0)
    .map(({ name, zone, quantity }) => ({ name, zone, change: quantity }))
    .sort((a, b) => ZONES.indexOf(a.zone) - ZONES.indexOf(b.zone) || b.change - a.change);
}
