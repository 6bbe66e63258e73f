import type { Tables } from '../../system.ts';
import { isSeededRound, nextInTurn, type Lineup } from '../lineup.ts';
import { Aims, BYE } from './aims.ts';
import { avoidDeadEnd } from './look-ahead.ts';
import { cheapestPairs, greedyPairs, type Pair } from './matching.ts';
import { pairByPointGroups } from './point-groups.ts';
import { pairTheBulk } from './thinning.ts';

/** The matching library takes some tens of milliseconds for this many players. */
const MOST_NAMED = 128;

/** Where everybody may still meet half of the others, a pairing exists whoever sits out (Dirac). */
const isRoomy = (players: number, opponentsMet: number): boolean => players >= 2 * opponentsMet + 3;

function pairFirstRound(aims: Aims, order: number[]): Pair[] {
  const half = order.length / 2;
  const line = isSeededRound(aims.field)
    ? order.slice(0, half).flatMap((p, i) => [p, order[half + i]!])
    : order;
  // Whoever is left belongs to a group of more than half the field, so no pairing does better.
  const { pairs, left } = greedyPairs(line, aims.mayMeet);
  return pairs.concat(greedyPairs(left, () => true).pairs);
}

/** No pairing beats that of neighbours, unless it has a rematch, a clash or a repeated pair-down. */
function pairNeighbours({ field, mayMeet }: Aims, order: number[]): Pair[] | undefined {
  const pairs: Pair[] = [];
  for (let i = 0; i < order.length; i += 2) {
    const a = order[i]!;
    const b = order[i + 1]!;
    const isDown = field.points[a] !== field.points[b];
    if (!mayMeet(a, b) || (isDown && field.wasPairedDown(a))) return undefined;
    pairs.push([a, b]);
  }
  return pairs;
}

function pairRoomyField(aims: Aims, order: number[]): Pair[] {
  const proved = pairNeighbours(aims, order) ?? pairByPointGroups(aims, order, MOST_NAMED);
  if (proved) return proved;
  for (let margin = 3; ; margin *= 2) {
    const bulk = pairTheBulk(aims, order, margin);
    const paired = new Set(bulk.flat());
    const rest = pairByPointGroups(
      aims,
      order.filter((p) => !paired.has(p)),
      Infinity,
    )!;
    if (rest.every(([a, b]) => aims.field.meetings(a, b) === 0)) return bulk.concat(rest);
  }
}

/**
 * Returns the best pairing under the aims. `later` is how many Rounds these players have after this
 * one.
 */
export function pairOneOnOne(lineup: Lineup, later: number): Tables {
  const { field, ranked, order } = lineup;
  const aims = new Aims(lineup);
  const mostMet = order.reduce((most, p) => Math.max(most, field.met.opponentCounts[p]!), 0);
  const byeCount = order.length % 2;

  let pairs: Pair[];
  if (isRoomy(order.length, mostMet) || field.played === 0) {
    const bye = nextInTurn(ranked, byeCount, (p) => field.sheets.byes[p]!).pop();
    const playing = bye === undefined ? order : order.filter((p) => p !== bye);
    pairs = field.played === 0 ? pairFirstRound(aims, playing) : pairRoomyField(aims, playing);
    if (bye !== undefined) pairs.push([bye, BYE]);
  } else {
    pairs = cheapestPairs(byeCount ? [...order, BYE] : order, aims.costOf)!;
  }
  if (
    field.played > 0 &&
    later > 0 &&
    order.length > 2 &&
    !isRoomy(order.length, mostMet + later)
  ) {
    pairs = avoidDeadEnd(aims, order, pairs, later);
  }
  const bye = pairs.find((pair) => pair[1] === BYE);
  return bye
    ? { tables: pairs.filter((pair) => pair !== bye), byes: [bye[0]] }
    : { tables: pairs, byes: [] };
}
