import { byDivision, openingOf, type Opening, type ParticipantId } from '../../../engine/index.ts';
import type { Obstacle } from '../../protocol/answers.ts';
import { excusedIn, playingIn, prospectsIn } from '../roster/expected.ts';
import { difference } from '../rounds/tables.ts';
import type { Tournament } from '../state.ts';
import { isElimination, phaseAt, takesLatecomers } from '../view/plan.ts';
import { droppedIds } from '../view/progress.ts';
import { recordOf } from '../view/record.ts';

interface Wishes {
  seed: string;
  /** The Pools of this earlier Opening are kept as far as they still fit. */
  earlier?: Opening;
  podSizes?: number[];
}

function keptPools(
  tournament: Tournament,
  phase: number,
  fresh: Opening,
  earlier: Opening,
): Opening {
  const { pools, poolRounds } = earlier;
  if (!pools || !fresh.pools || !phaseAt(tournament.view, phase).pools) return fresh;
  const { after, entrants } = fresh;
  const kept = { after, ...(entrants && { entrants }), ...(poolRounds && { poolRounds }) };
  if (!takesLatecomers(tournament.view, phase))
    return difference(pools.flat(), fresh.pools.flat()) ? fresh : { ...kept, pools };
  // A player who is missing from the kept Pools joins one as a latecomer does.
  const isIn = entrants ? new Set(entrants) : new Set(Object.keys(tournament.details));
  return { ...kept, pools: pools.map((ids) => ids.filter((id) => isIn.has(id))) };
}

/** Returns how the next Round would open its Phase, or undefined if that Phase is open already. */
export function nextOpening(
  tournament: Tournament,
  { seed, earlier, podSizes }: Wishes,
): Opening | undefined {
  const { phase, opensPhase } = playingIn(tournament);
  if (phase === null || !opensPhase) return undefined;
  const { view } = tournament;
  const { away } = excusedIn(tournament);
  // A leaver who returns with their Results still takes no Seat in Pools that are made afresh.
  const absent = takesLatecomers(view, phase) ? [...away, ...droppedIds(view)] : away;
  const fresh = openingOf(recordOf(view), phase, { seed, absent, podSizes });
  return earlier ? keptPools(tournament, phase, fresh, earlier) : fresh;
}

/** Each Division has its own bracket, so two players must share one. */
function largestBracket(tournament: Tournament, phase: number): ParticipantId[] {
  const { view } = tournament;
  const dropped = new Set(recordOf(view).participants.flatMap((p) => (p.dropped ? p.id : [])));
  const due = playingIn(tournament).due.filter((id) => !dropped.has(id));
  const lists = isElimination(view, phase) ? byDivision(view, due, (id) => id) : [{ members: due }];
  return lists.reduce(
    (most, { members }) => (members.length > most.length ? members : most),
    [] as ParticipantId[],
  );
}

/**
 * Returns what keeps the next Round from being paired, if anything. The players in `played` already
 * have their Result for it.
 */
export function obstacleTo(tournament: Tournament, played: ParticipantId[] = []): Obstacle | null {
  const { view } = tournament;
  const plays = playingIn(tournament);
  if (plays.phase === null) return null;
  const { entry, pools } = phaseAt(view, plays.phase);
  const hasOpenField = takesLatecomers(view, plays.phase);
  // Drafters can leave between their seating and Round 1.
  if (!hasOpenField && !plays.opensPhase)
    return view.rounds.length === 0 && plays.due.length < 2 ? 'too-few-participants' : null;
  if (!hasOpenField && plays.phase === 0 && excusedIn(tournament).unpaid.length > 0)
    return 'unpaid-in-fixed-field';
  if (!hasOpenField && plays.phase === 0 && excusedIn(tournament).notCheckedIn.length > 0)
    return 'absent-in-fixed-field';

  const { pairing, bye } = hasOpenField
    ? prospectsIn(tournament)
    : { pairing: largestBracket(tournament, plays.phase), bye: [] };
  const paired = new Set([...pairing, ...played]).size;
  if (paired === 0 || paired + bye.length < 2) {
    const isByPoints = plays.opensPhase && entry && 'points' in entry && plays.entrants.length < 2;
    return isByPoints ? 'entry-not-met' : 'too-few-participants';
  }
  const groups = plays.opensPhase && typeof pools === 'object' ? pools.groups : 0;
  return plays.due.length < 2 * groups ? 'too-many-groups' : null;
}
