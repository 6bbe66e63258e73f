import type { KnownEntry } from './card.ts';
import { inZones } from './decklist.ts';
import { frontFaceKey } from './names.ts';

export const cardKeyOf = ({ card, name }: KnownEntry): string => card?.id ?? frontFaceKey(name);

/** Returns one entry for each key, with the quantities added up. */
export function tally(entries: KnownEntry[], keyOf: (entry: KnownEntry) => string): KnownEntry[] {
  const totals = new Map<string, KnownEntry>();
  for (const entry of entries) {
    const key = keyOf(entry);
    const total = totals.get(key);
    totals.set(key, total ? { ...total, quantity: total.quantity + entry.quantity } : entry);
  }
  return [...totals.values()];
}

/** Returns one entry for each card in each zone, whatever its printings and spellings. */
export const merged = (entries: KnownEntry[]): KnownEntry[] =>
  tally(entries, (entry) => `${entry.zone} ${cardKeyOf(entry)}`);

/**
 * Returns the companions that are not also in the sideboard, where Arena lists them a second time.
 */
export function companionsApart(entries: KnownEntry[]): KnownEntry[] {
  const companions = inZones(entries, 'companion');
  if (companions.length === 0) return [];
  const inSideboard = new Set(inZones(entries, 'sideboard').map(cardKeyOf));
  return companions.filter((entry) => !inSideboard.has(cardKeyOf(entry)));
}
