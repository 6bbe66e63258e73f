/**
 * The best pairing of a large field in nearly linear time, with a proof.
 *
 * A point group starts out anonymous: it is taken to have a fitting opponent for anybody. The
 * cheapest plan under that pretence is a lower bound, as a Match that jumps over a group's points
 * costs more than two that stop there. If real players can fill the plan, it is therefore the best
 * pairing. A group that cannot is named: its players go to the matching library, together with the
 * named groups next to it. In the worst case all are named, which is the complete graph.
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

/** Somebody, not yet chosen, from the anonymous group above or below. */
const ABOVE = -2;
const BELOW = -3;

interface Group {
  members: number[];
  points: number;
  /** How many players stand in the groups before it. */
  start: number;
  named: boolean;
  /** Whether whoever is paired down from here has been before. */
  allPairedDown: boolean;
}

/** The plan for the named players between two anonymous groups. */
interface Run {
  pairs: Pair[];
  /** Who meets somebody of the group above; BELOW for anybody of the group below. */
  up: number[];
  /** Who meets somebody of the group below. */
  down: number[];
}

function planRun(aims: Aims, players: number[], above?: Group, below?: Group): Run {
  const { field } = aims;
  const run: Run = { pairs: [], up: [], down: [] };
  const oddAbove = above !== undefined && (above.start + above.members.length) % 2 === 1;
  if (players.length === 0) return oddAbove ? { ...run, up: [BELOW] } : run;

  const upCost = (p: number): Cost =>
    aims.ofMatch(
      above!.points - field.points[p]!,
      above!.allPairedDown,
      0,
      false,
      aims.distance(above!.members.at(-1)!, p),
    );
  const downCost = (p: number): Cost =>
    aims.ofMatch(
      field.points[p]! - below!.points,
      field.wasPairedDown(p),
      0,
      false,
      aims.distance(p, below!.members[0]!),
    );

  // Any number may leave the run, but two by two, so one stand-in on each side evens it out.
  function cheapestWay(a: number, b: number): { cost: Cost; way: 'meet' | 'up' | 'down' } {
    if (a === ABOVE) {
      const cost =
        b === BELOW ? aims.ofMatch(above!.points - below!.points, above!.allPairedDown) : upCost(b);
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
  const isMember = (p: number): boolean => p >= 0 && field.points[p] === group.points;
  const mayHost = (host: number, guest: number): boolean => {
    const isLower = guest === BELOW || field.points[guest]! < group.points;
    if (isLower && !group.allPairedDown && field.wasPairedDown(host)) return false;
    return guest === BELOW || aims.mayMeet(host, guest);
  };
  const { pairs, left } = greedyPairs(fromAbove.concat(group.members, fromBelow), (a, b) =>
    isMember(a) ? mayHost(a, b) : isMember(b) && mayHost(b, a),
  );
  return left.length === 0 ? pairs : undefined;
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
  const { field } = aims;
  let start = 0;
  const groups = field.pointGroups(order).map((members): Group => {
    start += members.length;
    return {
      members,
      points: field.points[members[0]!]!,
      start: start - members.length,
      named: false,
      allPairedDown: members.findLast((p) => !field.wasPairedDown(p)) === undefined,
    };
  });

  /** An anonymous group that is paired, and what it leaves for the next one. */
  interface Step {
    /** -1 stands for the top of the field. */
    group: number;
    fromAbove: number[];
    pairs: Pair[];
  }
  const steps: Step[] = [{ group: -1, fromAbove: [], pairs: [] }];
  for (let step = steps[0]!; step.group < groups.length; step = steps.at(-1)!) {
    const group = groups[step.group];
    let next = step.group + 1;
    while (groups[next]?.named) next++;
    const named = order.slice(group ? group.start + group.members.length : 0, groups[next]?.start);
    if (named.length > mostNamed) return undefined;
    const run = planRun(aims, named, group, groups[next]);
    const pairs = group ? fill(aims, group, step.fromAbove, run.up) : [];
    if (pairs) {
      const floating = pairs.findLastIndex((pair) => pair.includes(BELOW));
      const floater = floating < 0 ? [] : pairs.splice(floating, 1)[0]!.filter((p) => p !== BELOW);
      step.pairs = pairs.concat(run.pairs);
      steps.push({ group: next, fromAbove: floater.concat(run.down), pairs: [] });
    } else {
      // The group above must plan again, as its run now reaches further.
      group!.named = true;
      steps.pop();
    }
  }
  return ([] as Pair[]).concat(...steps.map(({ pairs }) => pairs));
}
