// The aims of one-on-one Swiss, stated again from the record alone and solved the slow way.
import blossom from 'edmonds-blossom-fixed';
import { standings, type Seating, type TournamentRecord } from '../../../engine/index.ts';
import { activeIn } from './events.ts';

const BYE = '';
type Pair = [string, string];

const AIMS = [
  'rematches',
  'earlierByes',
  'byeFromBottom',
  'clashes',
  'squaredGaps',
  'downAgain',
] as const;

const keyOf = (a: string, b: string) => (a < b ? `${a} ${b}` : `${b} ${a}`);
const compare = (a: number[], b: number[]) => a.map((value, i) => value - b[i]).find(Boolean) ?? 0;

function* allPairings(
  players: string[],
  mayMeet: (a: string, b: string) => boolean,
): Generator<Pair[]> {
  if (players.length === 0) yield [];
  const [first, ...rest] = players;
  for (const other of rest.filter((other) => mayMeet(first, other))) {
    for (const pairs of allPairings(
      rest.filter((p) => p !== other),
      mayMeet,
    ))
      yield [[first, other], ...pairs];
  }
}

export function oracle(record: TournamentRecord) {
  const active = new Set(activeIn(record));
  const rows = standings(record).filter(({ id }) => active.has(id));
  const points = new Map(rows.map((row) => [row.id, row.points]));
  const fromBottom = new Map(rows.map(({ id }, i) => [id, rows.length - 1 - i]));
  const groups = new Map(record.participants.map(({ id, group }) => [id, group]));
  const met = new Set<string>();
  const pairedDown = new Set<string>();
  const seatHistory = new Map(record.participants.map(({ id }) => [id, '']));
  const byes = record.rounds.flatMap((round) => round.byes);
  record.rounds.forEach(({ matches }, r) => {
    const before = standings({ ...record, rounds: record.rounds.slice(0, r) });
    const then = new Map(before.map((row) => [row.id, row.points]));
    for (const { seats } of matches) {
      met.add(keyOf(seats[0], seats[1]));
      seats.forEach((id, seat) => {
        seatHistory.set(id, `${seatHistory.get(id)}${seat}`);
        if (then.get(id)! > then.get(seats[1 - seat])!) pairedDown.add(id);
      });
    }
  });
  const countOf = (list: string[], id: string) => list.filter((other) => other === id).length;
  const everybody = [...rows.map(({ id }) => id), ...(rows.length % 2 ? [BYE] : [])];

  function costOfPair([a, b]: Pair) {
    if (b === BYE) return [0, countOf(byes, a), fromBottom.get(a)!, 0, 0, 0];
    const gap = points.get(a)! - points.get(b)!;
    const clash =
      record.rounds.length === 0
        ? groups.get(a) !== undefined && groups.get(a) === groups.get(b)
        : record.ruleset === 'reform' && [a, b].every((id) => seatHistory.get(id)!.endsWith('00'));
    return [
      +met.has(keyOf(a, b)),
      0,
      0,
      +clash,
      gap ** 2,
      +(gap !== 0 && pairedDown.has(gap > 0 ? a : b)),
    ];
  }
  const costOfPairs = (pairs: Pair[]) =>
    pairs
      .map(costOfPair)
      .reduce((sum, cost) => sum.map((value, i) => value + cost[i]), [0, 0, 0, 0, 0, 0]);

  /** How many of the next `rounds` Rounds after `pairs` can do without a rematch and an early second Bye. */
  function cleanRounds(pairs: Pair[], rounds: number, metBefore = met, byesBefore = byes): number {
    if (rounds <= 0) return 0;
    const nowMet = new Set([...metBefore, ...pairs.map(([a, b]) => keyOf(a, b))]);
    const nowByes = [...byesBefore, ...pairs.filter(([, b]) => b === BYE).map(([a]) => a)];
    const fewest = Math.min(...rows.map(({ id }) => countOf(nowByes, id)));
    const mayMeet = (a: string, b: string) =>
      b === BYE ? countOf(nowByes, a) === fewest : !nowMet.has(keyOf(a, b));
    let most = 0;
    for (const next of allPairings(everybody, mayMeet)) {
      most = Math.max(most, 1 + cleanRounds(next, rounds - 1, nowMet, nowByes));
      if (most === rounds) break;
    }
    return most;
  }

  const later = (record.swissRounds ?? 0) - record.rounds.length - 1;
  const named = (cost: number[]) => Object.fromEntries(AIMS.map((aim, i) => [aim, cost[i]]));
  const toPairs = ({ matches, byes }: Seating) =>
    [...matches.map(({ seats }) => seats), ...byes.map((id) => [id, BYE])] as Pair[];

  return {
    costOf: (seating: Seating) => named(costOfPairs(toPairs(seating))),
    cleanRoundsAfter: (seating: Seating) => cleanRounds(toPairs(seating), later),

    /** Tries every pairing, and every way to go on from it. */
    byExhaustiveSearch() {
      const all = [...allPairings(everybody, () => true)]
        .map((pairs) => ({ pairs, cost: costOfPairs(pairs) }))
        .sort((a, b) => compare(a.cost, b.cost));
      let best = { cost: all[0].cost, clean: -1 };
      for (const { pairs, cost } of all) {
        if (best.clean >= Math.max(0, later) || compare(cost.slice(0, 2), best.cost) !== 0) break;
        const clean = cleanRounds(pairs, later);
        if (clean > best.clean) best = { cost, clean };
      }
      return { cost: named(best.cost), cleanRounds: best.clean };
    },

    /** One maximum-weight matching on the complete graph; it does not look ahead. */
    byCompleteGraph() {
      const pairs = everybody.flatMap((a, i) => everybody.slice(i + 1).map((b): Pair => [a, b]));
      const costs = pairs.map(costOfPair);
      const ranges = AIMS.map((aim, i) => {
        const largest = costs.reduce((most, cost) => Math.max(most, cost[i]), 0);
        return 1 + largest * (aim.toLowerCase().includes('bye') ? 1 : everybody.length / 2);
      });
      const weightOf = (cost: number[]) =>
        cost.reduce((weight, value, i) => weight * ranges[i] + value, 0);
      if (weightOf(ranges) > 2 ** 52) throw new Error('the field is too large for exact weights');
      const place = new Map(everybody.map((id, i) => [id, i]));
      const mates = blossom(
        pairs.map(([a, b], e) => [
          place.get(a)!,
          place.get(b)!,
          weightOf(ranges) - weightOf(costs[e]),
        ]),
        true,
      );
      return named(
        costOfPairs(
          mates.flatMap((mate, i): Pair[] => (mate > i ? [[everybody[i], everybody[mate]]] : [])),
        ),
      );
    },
  };
}
