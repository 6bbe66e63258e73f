/**
 * This file finds the best pairing of a large field in nearly linear time, with a proof. A point
 * group starts out anonymous: it is taken to have a fitting opponent for anybody. The cheapest plan
 * under that pretence is a lower bound, as a Match that jumps over a group's points costs more than
 * two that stop there. If real players can fill the plan, it is therefore the best pairing. A group
 * that cannot is named: its players go to the matching library, together with the named groups next
 * to it. In the worst case all are named, which is the complete graph.
 */
import type { Aims } from './aims.ts';
import {
  addCosts,
  cheapestPairs,
  compareCosts,
  greedyPairs,
  type Cost,
  type Pair,
} from './matching.ts';

/** These stand for somebody, not yet chosen, from the anonymous group above or below. */
const ABOVE = -2;
const BELOW = -3;

/** A Group holds the players from `start` up to `end` of the order. */
interface Group {
  order: number[];
  start: number;
  end: number;
  points: number;
  named: boolean;
  allPairedDown: boolean | undefined;
}

/** Tells whether everybody in the group has been paired down before. */
function allPairedDown({ field }: Aims, group: Group): boolean {
  const { order, start, end } = group;
  return (group.allPairedDown ??= order.slice(start, end).every((p) => field.wasPairedDown(p)));
}

/** A Run is the plan for the named players between two anonymous groups. */
interface Run {
  pairs: Pair[];
  /**
   * These players meet somebody of the group above. BELOW stands for anybody of the group below.
   */
  up: number[];
  /** These players meet somebody of the group below. */
  down: number[];
}

function planRun(aims: Aims, players: number[], above?: Group, below?: Group): Run {
  const { field } = aims;
  const run: Run = { pairs: [], up: [], down: [] };
  const oddAbove = above !== undefined && above.end % 2 === 1;

  const upCost = (p: number): Cost =>
    aims.ofMatch(
      above!.points - field.points[p]!,
      allPairedDown(aims, above!),
      0,
      false,
      aims.distance(above!.order[above!.end - 1]!, p),
    );
  const downCost = (p: number): Cost =>
    aims.ofMatch(
      field.points[p]! - below!.points,
      field.wasPairedDown(p),
      0,
      false,
      aims.distance(p, below!.order[below!.start]!),
    );

  // Any number may leave the run, but two by two, so one stand-in on each side evens it out.
  function cheapestWay(a: number, b: number): { cost: Cost; way: 'meet' | 'up' | 'down' } {
    if (a === ABOVE) {
      const cost =
        b === BELOW
          ? aims.ofMatch(above!.points - below!.points, allPairedDown(aims, above!))
          : upCost(b);
      return { cost, way: 'up' };
    }
    if (b === BELOW) return { cost: downCost(a), way: 'down' };
    let best: ReturnType<typeof cheapestWay> = { cost: aims.costOf(a, b), way: 'meet' };
    const consider = (cost: Cost, way: 'up' | 'down'): void => {
      if (compareCosts(cost, best.cost) < 0) best = { cost, way };
    };
    if (above) consider(addCosts(upCost(a), upCost(b)), 'up');
    if (below) consider(addCosts(downCost(a), downCost(b)), 'down');
    return best;
  }

  const all = [...(oddAbove ? [ABOVE] : []), ...players];
  if (all.length % 2 === 1) all.push(BELOW);
  for (const [a, b] of cheapestPairs(all, (x, y) => cheapestWay(x, y).cost)!) {
    const { way } = cheapestWay(a, b);
    if (way === 'meet') run.pairs.push([a, b]);
    else run[way].push(...[a, b].filter((p) => p !== (way === 'up' ? ABOVE : BELOW)));
  }
  return run;
}

/** Pairs an anonymous group with the guests that the plan sends it, at no cost beyond the plan's. */
function fill(
  aims: Aims,
  group: Group,
  fromAbove: number[],
  fromBelow: number[],
): Pair[] | undefined {
  const { field } = aims;
  const { points } = field;
  const isMember = (p: number): boolean => p !== BELOW && points[p] === group.points;
  const mayHost = (host: number, guest: number): boolean => {
    const isLower = guest === BELOW || points[guest]! < group.points;
    if (isLower && field.wasPairedDown(host) && !allPairedDown(aims, group)) return false;
    return guest === BELOW || aims.mayMeet(host, guest);
  };
  const line = group.order.slice(group.start, group.end);
  for (const p of fromBelow) line.push(p);
  const { pairs, left } = greedyPairs(
    fromAbove.length > 0 ? [...fromAbove, ...line] : line,
    (a, b) => (isMember(a) ? mayHost(a, b) : isMember(b) && mayHost(b, a)),
  );
  return left.length === 0 ? pairs : undefined;
}

export function groupsOf({ field: { points } }: Aims, order: number[]): Group[] {
  const groups: Group[] = [];
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (end < order.length && points[order[end]!] === points[order[start]!]) end++;
    groups.push({
      order,
      start,
      end,
      points: points[order[start]!]!,
      named: false,
      allPairedDown: undefined,
    });
  }
  return groups;
}

/** A Step is the anonymous group that is next to be paired. */
interface Step {
  /** An index of -1 stands for the top of the field. */
  index: number;
  fromAbove: number[];
  /** `pairCount` counts the pairs that were made before this step. */
  pairCount: number;
}

/**
 * `order` is an even number of players, most points first. Gives undefined rather than send more
 * than `mostNamed` players to the matching library at once.
 */
export function pairByPointGroups(
  aims: Aims,
  order: number[],
  mostNamed: number,
): Pair[] | undefined {
  const groups = groupsOf(aims, order);
  const pairs: Pair[] = [];
  const earlier: Step[] = [];
  let step: Step = { index: -1, fromAbove: [], pairCount: 0 };
  while (step.index < groups.length) {
    const group = step.index < 0 ? undefined : groups[step.index];
    let next = step.index + 1;
    while (next < groups.length && groups[next]!.named) next++;
    const below = next < groups.length ? groups[next] : undefined;
    const from = group?.end ?? 0;
    const to = below?.start ?? order.length;
    if (to - from > mostNamed) return undefined;
    const run =
      from < to
        ? planRun(aims, order.slice(from, to), group, below)
        : { pairs: [], up: from % 2 === 1 ? [BELOW] : [], down: [] };

    const filled = group ? fill(aims, group, step.fromAbove, run.up) : [];
    if (filled) {
      for (const pair of run.pairs) pairs.push(pair);
      for (const pair of filled) {
        if (pair[0] === BELOW || pair[1] === BELOW) run.down.push(Math.max(pair[0], pair[1]));
        else pairs.push(pair);
      }
      earlier.push(step);
      step = { index: next, fromAbove: run.down, pairCount: pairs.length };
    } else {
      // The group above must plan again, as its run now reaches further.
      group!.named = true;
      step = earlier.pop()!;
      pairs.length = step.pairCount;
    }
  }
  return pairs;
}
