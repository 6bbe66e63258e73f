/**
 * Under `reform` most of a large point group can have gone first twice running, as when the first
 * Seat always wins. Hundreds must then be paired out of their group, which is too many for the
 * matching library. So the bulk is paired by the cheapest flow between groups, and only a margin
 * of each flow is left to the exact search.
 */
import type { Aims } from './aims.ts';
import { greedyPairs, type Pair } from './matching.ts';
import { groupsOf } from './point-groups.ts';

/**
 * Returns the cheapest `flow[i][j]` from each supply to each capacity, by shortest augmenting
 * paths.
 */
function cheapestFlow(
  supply: number[],
  capacity: number[],
  cost: (i: number, j: number) => number,
): number[][] {
  const flow = supply.map(() => capacity.map(() => 0));
  while (supply.some((left) => left > 0)) {
    const toSource = supply.map((left) => (left > 0 ? 0 : Infinity));
    const toSink = capacity.map(() => Infinity);
    const sourceVia = supply.map(() => -1);
    const sinkVia = capacity.map(() => -1);
    for (let improved = true; improved;) {
      improved = false;
      flow.forEach((row, i) =>
        row.forEach((sent, j) => {
          if (toSource[i]! + cost(i, j) < toSink[j]!) {
            [toSink[j], sinkVia[j], improved] = [toSource[i]! + cost(i, j), i, true];
          }
          if (sent > 0 && toSink[j]! - cost(i, j) < toSource[i]!) {
            [toSource[i], sourceVia[i], improved] = [toSink[j]! - cost(i, j), j, true];
          }
        }),
      );
    }
    const open = toSink.map((distance, j) => (capacity[j]! > 0 ? distance : Infinity));
    const sink = open.indexOf(Math.min(...open));
    const path: number[] = [];
    for (let j = sink; j >= 0; j = sourceVia[sinkVia[j]!]!) path.push(j);
    const source = sinkVia[path.at(-1)!]!;
    const undone = path.slice(1).map((j, step) => flow[sinkVia[path[step]!]!]![j]!);
    const amount = Math.min(supply[source]!, capacity[sink]!, ...undone);
    for (const j of path) {
      const i = sinkVia[j]!;
      flow[i]![j]! += amount;
      if (sourceVia[i]! >= 0) flow[i]![sourceVia[i]!]! -= amount;
    }
    supply[source]! -= amount;
    capacity[sink]! -= amount;
  }
  return flow;
}

/** Pairs all but `margin` Matches of each kind, none of them a rematch. */
export function pairTheBulk(aims: Aims, order: number[], margin: number): Pair[] {
  const { field } = aims;
  // Those who have never been paired down stand last, which is where pair-downs are taken from.
  const groups = groupsOf(aims, order).map(({ start, end }) =>
    order
      .slice(start, end)
      .sort((a, b) => Number(field.wasPairedDown(b)) - Number(field.wasPairedDown(a))),
  );
  const fewerAreApart = 2 * order.filter((p) => field.apart[p] !== 0).length <= order.length;
  const isFew = (p: number): boolean => (field.apart[p] !== 0) === fewerAreApart;
  const few = groups.map((members) => members.filter(isFew));
  const many = groups.map((members) => members.filter((p) => !isFew(p)));
  const flow = cheapestFlow(
    few.map(({ length }) => length),
    many.map(({ length }) => length),
    // The costs are whole numbers, since rounding errors could make a detour look ever cheaper.
    (i, j) =>
      Math.round(100 * (field.points[groups[i]![0]!]! - field.points[groups[j]![0]!]!)) ** 2,
  );

  const isNew = (a: number, b: number): boolean => field.meetings(a, b) === 0;
  const take = (list: number[], count: number, goesDown: boolean): number[] =>
    list.splice(goesDown ? list.length - count : 0, count);
  const across = flow.flatMap((row, i) =>
    row.flatMap((sent, j) => {
      const count = Math.max(0, sent - margin);
      const others = take(many[j]!, count, j < i);
      const both = take(few[i]!, count, i < j).flatMap((p, at) => [p, others[at]!]);
      return greedyPairs(both, (a, b) => isFew(a) !== isFew(b) && isNew(a, b)).pairs;
    }),
  );
  const within = many.flatMap((members, j) => {
    const reserved = flow.reduce((sum, row) => sum + Math.min(margin, row[j]!), 2 * margin);
    return greedyPairs(members.slice(0, Math.max(0, members.length - reserved)), isNew).pairs;
  });
  return [...across, ...within];
}
