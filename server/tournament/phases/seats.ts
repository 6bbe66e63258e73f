// Keeps a draft's Seats in step with who plays its first Round.
import type { Opening, ParticipantId } from '../../../engine/index.ts';
import { playingIn } from '../roster/expected.ts';
import type { Tournament } from '../state.ts';
import type { Tables } from '../stored.ts';
import { isByPoints, phaseAt } from '../view/plan.ts';

type Pods = ParticipantId[][];

/** Returns the Opening of a draft whose first Round is the next, unless that is a bracket's. */
export function draftAhead(
  { view }: Tournament,
  phase: number,
  opening: Opening | undefined = view.openings[phase],
): (Opening & { pools: Pods }) | undefined {
  const isDraft = phaseAt(view, phase).pools === 'draft' && isByPoints(view, phase);
  return isDraft && opening?.pools && opening.after === view.rounds.length
    ? { ...opening, pools: opening.pools }
    : undefined;
}

/** Returns those who are due in the next Round and sit in none of these pods. */
export function withoutSeat(tournament: Tournament, pods: Pods): ParticipantId[] {
  const seated = new Set(pods.flat());
  return playingIn(tournament).due.filter((id) => !seated.has(id));
}

/** Each latecomer takes a new last Seat where that spares a Bye, and else in the smallest pod. */
export function withLatecomers(tournament: Tournament, pods: Pods): Pods {
  const { tableSize } = tournament.view.settings;
  // A draft has no pod at all if everybody was away when it was seated.
  const all = pods.length > 0 ? pods.map((ids) => [...ids]) : [[]];
  const used = all.some(({ length }) => length > 0) ? all.filter(({ length }) => length > 0) : all;
  const isEven = ({ length }: ParticipantId[]): number => Number(length % tableSize === 0);
  for (const id of withoutSeat(tournament, pods))
    used.reduce((a, b) => ((isEven(b) - isEven(a) || b.length - a.length) <= 0 ? b : a)).push(id);
  return all;
}

/**
 * A draft on paper had pods of its own. Unless its Matches fit the proposed pods, these are read
 * from the tables in their order, with each player opposite their first opponent.
 */
export function podsOnPaper(proposed: Pods, { matches, byes }: Tables): Pods {
  const podOf = new Map(proposed.flatMap((ids, pod) => ids.map((id) => [id, pod])));
  if (matches.every(({ seats }) => seats.every((id) => podOf.get(id) === podOf.get(seats[0]!))))
    return proposed;

  let [table, bye] = [0, 0];
  const pods = proposed.map(({ length: size }, pod) => {
    const isLast = pod === proposed.length - 1;
    const tables: Pods = [];
    let free = size;
    while (matches[table] && (isLast || matches[table]!.seats.length <= free)) {
      tables.push(matches[table++]!.seats);
      free -= tables.at(-1)!.length;
    }
    const alone = byes.slice(bye, isLast ? undefined : (bye += free));
    const sides = Array.from({ length: Math.max(0, ...tables.map(({ length }) => length)) });
    return [...sides.flatMap((_, side) => tables.flatMap((seats) => seats[side] ?? [])), ...alone];
  });
  return pods.filter(({ length }) => length > 0);
}
