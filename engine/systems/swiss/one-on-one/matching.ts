// The app compiles this file too, and finds the library's types through this line alone.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./edmonds-blossom-fixed.d.ts" />
import blossom from 'edmonds-blossom-fixed';

export type Pair = [number, number];

/** A Cost holds one whole number for each aim, the most important first. */
export type Cost = number[];

/** The limit leaves the matching library room to add weights up without rounding. */
const MAX_WEIGHT = 2 ** 50;

export function compareCosts(a: Cost, b: Cost): number {
  for (let aim = 0; aim < a.length; aim++) if (a[aim] !== b[aim]) return a[aim]! - b[aim]!;
  return 0;
}

export function addCosts(a: Cost, b: Cost): Cost {
  return a.map((value, aim) => value + b[aim]!);
}

/** Tells whether `sum` and `more` together are less than `limit`. */
function staysBelow(sum: Cost | undefined, more: Cost, limit: Cost): boolean {
  for (let aim = 0; aim < more.length; aim++) {
    const total = (sum ? sum[aim]! : 0) + more[aim]!;
    if (total !== limit[aim]) return total < limit[aim]!;
  }
  return false;
}

/**
 * Returns what a unit of each aim weighs, so that it outweighs all the later ones together. Where
 * that outgrows a double, the last aims weigh nothing.
 */
function unitsOf(costs: Cost[], pairCount: number): number[] {
  const units: number[] = [];
  let total = 1;
  for (let aim = 0; aim < costs[0]!.length; aim++) {
    let largest = 0;
    let sum = 0;
    for (const cost of costs) {
      largest = Math.max(largest, cost[aim]!);
      sum += cost[aim]!;
    }
    const range = Math.min(sum, largest * pairCount) + 1;
    total *= range;
    if (total > MAX_WEIGHT) break;
    for (let before = 0; before < aim; before++) units[before]! *= range;
    units.push(1);
  }
  return units;
}

/** Up to this many players, as in a draft pod, trying every pairing is quicker than the library. */
const FEW = 8;

/** Finds the cheapest pairing by trying all that could still be it, the nearest opponents first. */
function cheapestOfFew(
  players: number[],
  costOf: (a: number, b: number) => Cost | undefined,
): Pair[] | undefined {
  const { length } = players;
  const costs: (Cost | null | undefined)[] = new Array<Cost | null | undefined>(length * length);
  const chosen: number[] = [];
  let best: number[] | undefined;
  let least: Cost | undefined;
  function extend(free: number, sum: Cost | undefined): void {
    if (free === 0) {
      best = chosen.slice();
      least = sum;
      return;
    }
    const i = 31 - Math.clz32(free & -free);
    for (let j = i + 1; j < length; j++) {
      if ((free & (1 << j)) === 0) continue;
      const cell = i * length + j;
      if (costs[cell] === undefined) costs[cell] = costOf(players[i]!, players[j]!) ?? null;
      const cost = costs[cell];
      if (!cost || (least && !staysBelow(sum, cost, least))) continue;
      chosen.push(cell);
      extend(free & ~(1 << i) & ~(1 << j), sum ? addCosts(sum, cost) : cost);
      chosen.pop();
    }
  }
  extend((1 << length) - 1, undefined);
  return best?.map((cell) => [players[Math.floor(cell / length)]!, players[cell % length]!]);
}

/**
 * Finds the cheapest way to pair everybody, in cubic time, or returns undefined if there is none.
 * `costOf` gets each two in the order of the list, and gives undefined to forbid them.
 */
export function cheapestPairs(
  players: number[],
  costOf: (a: number, b: number) => Cost | undefined,
): Pair[] | undefined {
  if (players.length <= FEW) return cheapestOfFew(players, costOf);
  const edges: [number, number, number][] = [];
  const costs: Cost[] = [];
  for (let i = 0; i < players.length; i++) {
    for (let j = i + 1; j < players.length; j++) {
      const cost = costOf(players[i]!, players[j]!);
      if (!cost) continue;
      edges.push([i, j, MAX_WEIGHT]);
      costs.push(cost);
    }
  }
  if (edges.length === 0) return undefined;
  const units = unitsOf(costs, players.length / 2);
  edges.forEach((edge, e) => {
    for (let aim = 0; aim < units.length; aim++) edge[2] -= units[aim]! * costs[e]![aim]!;
  });
  const mates = blossom(edges, true);
  const pairs: Pair[] = [];
  mates.forEach((mate, i) => mate > i && pairs.push([players[i]!, players[mate]!]));
  return 2 * pairs.length === players.length ? pairs : undefined;
}

/** Only this many waiting players are tried as an opponent, which keeps greedy pairing linear. */
const TRIES = 16;

/**
 * Makes two pairs out of one pair and two players who were left over. The latest pairs are the
 * nearest.
 */
function swapIn(
  pairs: Pair[],
  a: number,
  b: number,
  mayMeet: (a: number, b: number) => boolean,
): boolean {
  for (let i = pairs.length - 1; i >= 0; i--) {
    for (let side = 0; side < 2; side++) {
      const x = pairs[i]![side]!;
      const y = pairs[i]![1 - side]!;
      if (!mayMeet(x, a) || !mayMeet(y, b)) continue;
      pairs[i] = [x, a];
      pairs.push([y, b]);
      return true;
    }
  }
  return false;
}

/**
 * Pairs each player, from the top, with the next one they may meet. It may give up although a
 * pairing exists.
 */
export function greedyPairs(
  players: number[],
  mayMeet: (a: number, b: number) => boolean,
): { pairs: Pair[]; left: number[] } {
  const pairs: Pair[] = [];
  const left: number[] = [];
  for (const player of players) {
    const tries = Math.min(left.length, TRIES);
    let i = 0;
    while (i < tries && !mayMeet(left[i]!, player)) i++;
    if (i === tries) left.push(player);
    else pairs.push([i === left.length - 1 ? left.pop()! : left.splice(i, 1)[0]!, player]);
  }
  while (left.length > 1) {
    const i = left.findIndex(
      (other, at) => at > 0 && at <= TRIES && swapIn(pairs, left[0]!, other, mayMeet),
    );
    if (i < 0) break;
    left.splice(i, 1);
    left.shift();
  }
  return { pairs, left };
}
