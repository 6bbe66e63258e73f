import type { Ruleset } from '../../scoring/ruleset.ts';

export interface Layout {
  /** Each table has one size, and the smaller tables come last. */
  sizes: number[];
  byes: number;
}

const LARGEST_POD = 5;

const tables = (count: number, size: number): number[] => new Array<number>(count).fill(size);

/** Returns how a Ruleset seats a number of Participants in a Swiss Round. */
export function layoutOf({ remainder }: Ruleset, tableSize: number, players: number): Layout {
  if (players <= 1) return { sizes: [], byes: players };
  if (players <= tableSize) return { sizes: [players], byes: 0 };
  if (remainder === 'byes' || tableSize === 2) {
    const sizes = tables(Math.floor(players / tableSize), tableSize);
    const left = players % tableSize;
    return left > 1 && left === tableSize - 1
      ? { sizes: [...sizes, left], byes: 0 }
      : { sizes, byes: left };
  }
  if (players === tableSize + 1 && players <= LARGEST_POD) return { sizes: [players], byes: 0 };
  const count = Math.ceil(players / tableSize);
  const size = Math.floor(players / count);
  const larger = players % count;
  return { sizes: [...tables(larger, size + 1), ...tables(count - larger, size)], byes: 0 };
}
