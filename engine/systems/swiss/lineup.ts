import { randomFrom, shuffle, type Random } from '../../random.ts';
import { byFigures, orderByLot } from '../../scoring/standings.ts';
import type { Field } from '../../pairing/field.ts';
import type { Pool } from '../system.ts';

/** A Lineup holds the players to be paired in one Round. */
export interface Lineup {
  field: Field;
  /** `ranked` lists the players best first. The Bye goes to the last who may take it. */
  ranked: number[];
  /** `order` puts the most points first. Neighbours meet, unless a higher aim stands against it. */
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
  return orderByLot({ ...field.record, seed });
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

function orderOf(field: Field, ranked: number[], random: Random, later?: number): number[] {
  const { points, figures, played } = field;
  const { pairingOrder = 'random' } = field.record;
  if (played === 0) return ranked;
  if (pairingOrder === 'tiebreakers') {
    const compare = byFigures(field.sheets, figures);
    return shuffleLevel(ranked, random, (a, b) => compare(a, b) === 0);
  }
  if (pairingOrder === 'rank' || (later === 0 && field.leadsToGate)) return ranked;
  return shuffleLevel(ranked, random, (a, b) => points[a] === points[b]);
}

/** Returns the random numbers that the next Round is drawn with. */
export const drawFor = ({ played }: Field, seed: string): Random =>
  randomFrom(seed, `round ${played + 1}`);

/** Returns how many Rounds a Pool has after its next, where they are planned. */
export const laterIn = ({ rounds, phase }: Pool): number | undefined =>
  rounds === undefined ? undefined : Math.max(0, rounds - phase.played.length - 1);

export function lineUp(field: Field, pool: Pool, ranked: number[], random: Random): Lineup {
  return { field, ranked, order: orderOf(field, ranked, random, laterIn(pool)), random };
}

/**
 * Returns the `count` lowest-ranked among the players who have had their turn the fewest `times`.
 */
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
