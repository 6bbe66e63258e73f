import { lotsOf, scramble } from './scoring/lot.ts';

/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same seed and purpose give the same numbers on every machine. */
export function randomFrom(seed: string, purpose: string): Random {
  const key = lotsOf(seed)(purpose);
  let counter = lotsOf(purpose)(seed) | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(scramble(counter) ^ key) / 2 ** 32;
  };
}

export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

/** Shuffles in place, and only from `start` up to `end` if these are given. */
export function shuffle<T>(items: T[], random: Random, start = 0, end = items.length): T[] {
  for (let i = end - 1; i > start; i--) {
    const j = start + below(i + 1 - start, random);
    const item = items[i]!;
    items[i] = items[j]!;
    items[j] = item;
  }
  return items;
}
