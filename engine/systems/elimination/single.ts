import {
  isContested,
  loserOf,
  neighbours,
  slotOf,
  winnerOf,
  type Graph,
  type Seats,
} from './slots.ts';

/** The winners of neighbouring Matches meet, with no reseeding. */
export const singleGraph =
  (seeds: Seats, hasThirdPlace: boolean): Graph =>
  (earlier) => {
    const before = earlier.at(-1);
    if (!before) return neighbours(seeds);
    const last = before[1]?.side === 'third-place' ? before.toSpliced(1, 1) : before;
    if (last.length <= 1) return [];
    const slots = neighbours(last.map(winnerOf));
    const third = hasThirdPlace && last.length === 2 && slotOf(last.map(loserOf), 'third-place');
    return third && isContested(third) ? [...slots, third] : slots;
  };
