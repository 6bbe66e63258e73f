import { randomFrom, shuffle, type Random } from '../random.ts';
import { byFigures, byLot } from '../scoring/standings.ts';
import type { Field } from './field.ts';

/** Those to be paired in one Round. */
export interface Lineup {
  field: Field;
  /** Best first: the Bye goes to the last who may take it. */
  ranked: number[];
  /** Most points first. Neighbours meet, unless a higher aim stands against it. */
  order: number[];
  random: Random;
}

export const isSeededRound = ({ played, record }: Field): boolean =>
  played === 0 && record.firstRound === 'seeded';

/** Before Round 1 there are no standings but the lot, so it is drawn afresh from `seed`. */
export function rankedFor(field: Field, seed: string): number[] {
  const { participants } = field.record;
  if (isSeededRound(field)) return participants.map((_, p) => p);
  if (field.played > 0 || seed === field.record.seed) return field.ranked;
  return field.ranked.toSorted(byLot({ ...field.record, seed }));
}

/** Shuffles each run of neighbours who count as level. */
function shuffleLevel(
  ranked: number[],
  random: Random,
  isLevel: (a: number, b: number) => boolean,
): number[] {
  const order = ranked.slice();
  let start = 0;
  for (let i = 1; i <= ranked.length; i++) {
    if (i < ranked.length && isLevel(ranked[start]!, ranked[i]!)) continue;
    shuffle(order, random, start, i);
    start = i;
  }
  return order;
}

function orderOf(field: Field, ranked: number[], random: Random): number[] {
  const { points, figures, played } = field;
  const { pairingOrder = 'random', swissRounds } = field.record;
  if (played === 0) return ranked;
  if (pairingOrder === 'tiebreakers') {
    const compare = byFigures(field.sheets, figures);
    return shuffleLevel(ranked, random, (a, b) => compare(a, b) === 0);
  }
  if (pairingOrder === 'rank' || played + 1 === swissRounds) return ranked;
  return shuffleLevel(ranked, random, (a, b) => points[a] === points[b]);
}

export function lineUp(field: Field, ranked: number[], seed: string): Lineup {
  const random = randomFrom(seed, `round ${field.played + 1}`);
  return { field, ranked, order: orderOf(field, ranked, random), random };
}

/** The `count` lowest-ranked among those to whom it has happened the fewest `times`. */
export function nextInTurn(
  ranked: number[],
  count: number,
  times: (p: number) => number,
): number[] {
  const chosen: number[] = [];
  for (let level = 0; chosen.length < count; level++) {
    for (let i = ranked.length - 1; i >= 0 && chosen.length < count; i--) {
      if (times(ranked[i]!) === level) chosen.push(ranked[i]!);
    }
  }
  return chosen;
}
