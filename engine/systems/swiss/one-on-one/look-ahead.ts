import { BYE, FIRM_AIMS, type Aims } from './aims.ts';
import { addCosts, cheapestPairs, compareCosts, type Cost, type Pair } from './matching.ts';
import { Schedule } from './schedule.ts';

/**
 * This number divided by the cube of the field's size is how many pairings are tried. For ten
 * players, that is all of them.
 */
const WORK = 1_000_000;

/** A Candidate is the best pairing among those that hold every `fixed` pair and no `banned` one. */
interface Candidate {
  fixed: Pair[];
  banned: Pair[];
  others: Pair[];
  cost: Cost;
}

/** Yields pairings from the best on, by Murty's method, while they are as good in the firm aims. */
function* bestFirst(aims: Aims, everybody: number[]): Generator<Pair[]> {
  const queue: Candidate[] = [];
  function enqueue(fixed: Pair[], banned: Pair[]): void {
    const taken = new Set(fixed.flat());
    const others = cheapestPairs(
      everybody.filter((p) => !taken.has(p)),
      (a, b) => (banned.some(([x, y]) => x === a && y === b) ? undefined : aims.costOf(a, b)),
    );
    if (!others) return;
    const cost = [...fixed, ...others].map(([a, b]) => aims.costOf(a, b)).reduce(addCosts);
    queue.push({ fixed, banned, others, cost });
  }

  enqueue([], []);
  const firm = queue[0]!.cost.slice(0, FIRM_AIMS);
  for (let tries = WORK / everybody.length ** 3; tries > 0; tries--) {
    const next = queue.sort((a, b) => compareCosts(b.cost, a.cost)).pop();
    if (!next || compareCosts(firm, next.cost) !== 0) return;
    const { fixed, banned, others } = next;
    yield [...fixed, ...others];
    others
      .slice(0, -1)
      .forEach((pair, i) => enqueue([...fixed, ...others.slice(0, i)], [...banned, pair]));
  }
}

/**
 * Returns the best pairing after which `later` more Rounds need no rematch and no second Bye, or as
 * many of them as can be. That is `best` unless it is proved to be a dead end.
 */
export function avoidDeadEnd(aims: Aims, order: number[], best: Pair[], later: number): Pair[] {
  const schedule = new Schedule(aims.field, order);
  const everybody = order.length % 2 === 1 ? [...order, BYE] : order;
  for (let rounds = Math.min(later, schedule.mostRounds() - 1); rounds > 0; rounds--) {
    if (schedule.find(rounds, best) !== 'impossible') return best;
    const anyWay = schedule.find(rounds + 1);
    if (anyWay === 'impossible') continue;
    for (const pairs of bestFirst(aims, everybody)) {
      if (schedule.find(rounds, pairs) !== 'impossible') return pairs;
    }
    if (anyWay !== 'unknown') return anyWay;
  }
  return best;
}
