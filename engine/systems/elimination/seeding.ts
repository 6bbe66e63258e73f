import { zeros } from '../../columns.ts';
import { seeded, type Seats } from './slots.ts';

/** Doubles the list until it holds `size`, putting each number's opponent behind it. */
function doubled(size: number, opponentOf: (n: number, count: number) => number): number[] {
  const order = zeros(size > 1 ? 2 ** Math.ceil(Math.log2(size)) : 1);
  for (let count = 1; count < size; count *= 2) {
    for (let i = count - 1; i >= 0; i--) {
      order[2 * i + 1] = opponentOf(order[i]!, count);
      order[2 * i] = order[i]!;
    }
  }
  return order;
}

/** Returns the seeds in bracket order, so that the best meet last: 1, 8, 4, 5, 2, 7, 3, 6. */
export const bySeed = (size: number): Seats =>
  doubled(size, (seed, count) => 2 * count - 1 - seed).map((seed) =>
    seed < size ? seeded(seed) : null,
  );

/**
 * Returns the seeds of a draft table in bracket order, so that neighbours meet last: Seats 1, 5, 3,
 * 7, 2, 6, 4, 8. It is undefined where there are Byes, since those belong to the top seeds.
 */
export function byDraftSeat(seeds: number[]): Seats | undefined {
  const order = doubled(seeds.length, (seat, count) => seat + count);
  return order.length === seeds.length ? order.map((seat) => seeded(seeds[seat]!)) : undefined;
}
