import { UndecidedMatchError } from '../../errors.ts';
import type { Seating } from '../../play.ts';
import { insertionSort } from '../../scoring/sort.ts';
import { startingField, type Pool, type System } from '../system.ts';
import { doubleGraph } from './double.ts';
import { drawingOf } from './drawing.ts';
import { podGraph } from './pods.ts';
import { reachIn } from './reach.ts';
import { byDraftSeat, bySeed } from './seeding.ts';
import { singleGraph } from './single.ts';
import { entrantsIn, isKnown, type Graph, type Seats, type Slot } from './slots.ts';
import { walk, type Walked } from './walk.ts';

const undecidedIn = ({ rounds, playedCount }: Walked): Slot | undefined =>
  rounds[playedCount - 1]?.find(({ winner }) => winner && !isKnown(winner));

function nextSeating({ ids, rounds, playedCount }: Walked): Seating {
  const seating: Seating = { matches: [], byes: [] };
  const slots = rounds[playedCount]!;
  // After a corrected Result, the players of a Match would not tell which side it was on.
  const hasSides = slots.some(({ side }) => side);
  for (const planned of slots) {
    const seeds = entrantsIn(planned.seats).map(({ best }) => best);
    const seats = insertionSort(seeds, (a, b) => a - b).map((seed) => ids[seed]!);
    if (seats.length > 1)
      seating.matches.push(hasSides ? { seats, slot: planned.number } : { seats });
    else if (seats.length > 0) seating.byes.push(seats[0]!);
  }
  return seating;
}

function elimination(
  graphOf: (seeds: Seats, pool: Pool) => Graph,
  { pods, thirdPlace }: Pick<System['allows'], 'pods' | 'thirdPlace'>,
): System {
  const known = new WeakMap<Pool, Walked>();
  function walked(pool: Pool): Walked {
    if (known.has(pool)) return known.get(pool)!;
    const ids = startingField(pool);
    const [draftTable] = pool.draftTables;
    const seedOf = draftTable && new Map(ids.map((id, seed) => [id, seed]));
    const drafted = seedOf && byDraftSeat(draftTable.flatMap((id) => seedOf.get(id) ?? []));
    const graph = graphOf(drafted ?? bySeed(ids.length), pool);
    return known.set(pool, walk(graph, ids, pool.played, pool.play.tableSize > 2)).get(pool)!;
  }
  return {
    allows: {
      pods,
      draws: false,
      latecomers: false,
      repairs: false,
      edits: true,
      pools: ['draft'],
      thirdPlace,
    },
    isOver(pool) {
      const isReported = pool.played.at(-1)?.matches.every(({ wins }) => wins);
      const { rounds, playedCount } = walked(pool);
      return playedCount >= rounds.length && !(isReported && undecidedIn(walked(pool)));
    },
    pair(pool, pairer) {
      const drawn = undecidedIn(walked(pool));
      if (!drawn) return pairer.asSeated(nextSeating(walked(pool)));
      throw new UndecidedMatchError('this Match is drawn, but somebody must advance', {
        ...(pool.phase.isCut && { cut: true }),
        round: pool.played.length,
        table: drawn.table!,
      });
    },
    field: (pool) => walked(pool).ids,
    due(pool) {
      const { ids, rounds, playedCount } = walked(pool);
      const seats = rounds[playedCount]?.flatMap((slot) => entrantsIn(slot.seats)) ?? [];
      return seats.filter(isKnown).map(({ best }) => ids[best]!);
    },
    reach: (pool) => reachIn(walked(pool)),
    bracket: (pool) => drawingOf(walked(pool)),
  };
}

/** Returns how many Rounds it takes until one is left, when one goes on from each table. */
export function eliminationRounds(size: number, tableSize: number): number {
  let rounds = 1;
  while (tableSize ** rounds < size) rounds++;
  return rounds;
}

export const singleElimination: System = {
  ...elimination(
    (seeds, { play: { tableSize }, phase: { thirdPlace = false } }) =>
      tableSize > 2 ? podGraph(seeds, tableSize) : singleGraph(seeds, thirdPlace),
    { pods: true, thirdPlace: true },
  ),
  roundsFor: eliminationRounds,
};

export const doubleElimination: System = {
  ...elimination(doubleGraph, { pods: false, thirdPlace: false }),
  // The reset is not counted, as it is seldom played.
  roundsFor: (size) => 2 * eliminationRounds(size, 2),
};
