import { lotsOf, scramble } from './scoring/lot.ts';

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same seed and purpose give the same numbers on every machine. */
export function randomFrom(seed: string, purpose: string): Random {
  const lot = lotsOf(seed);
  const key = lot(`${purpose}:key`);
  let counter = lot(purpose);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(scramble(counter) ^ key) / 2 ** 32;
  };
}

export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function shuffle<T>(items: T[], random: Random): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = below(i + 1, random);
    const item = items[i]!;
    items[i] = items[j]!;
    items[j] = item;
  }
  return items;
}
