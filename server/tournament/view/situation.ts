// This file says where one Participant stands right now.
import type { Bracket, BracketSlot, ParticipantId, Side, Standing } from '../../../engine/index.ts';
import type { Pause } from '../../protocol/answers.ts';
import type { MatchView, RoundView, TournamentView } from '../../protocol/view.ts';
import { championsOf } from './champions.ts';
import { byId, isAmong } from './lookups.ts';
import { memoize } from './memoize.ts';
import { currentPhase, isElimination } from './plan.ts';
import { cutSeedsOf } from './record.ts';
import { hasNoRound } from './short-pools.ts';
import { whoPlays } from './who-plays.ts';

/**
 * `Derived` is a whole view with what the engine makes of it. Each part is read only where it is
 * needed.
 */
export interface Derived {
  readonly view: TournamentView;
  readonly brackets: Bracket[];
  readonly places: Standing[];
  /**
   * `entrants` lists who would enter the Top cut, or another Phase that not all do, if it opened
   * now.
   */
  readonly entrants: ParticipantId[];
}

export type Situation = { kind: 'match'; match: MatchView; round: RoundView } | { kind: Pause };

/** Gives each player's last slot in a bracket, and the index of its Round. */
const furthestIn = memoize(({ rounds }: Bracket) => {
  const furthest = new Map<ParticipantId | undefined, [number, BracketSlot]>();
  rounds.forEach(({ slots }, r) => {
    for (const slot of slots.toReversed())
      for (const seat of slot.seats) furthest.set(seat?.id, [r, slot]);
  });
  return furthest;
});

const championsIn = memoize((derived: Derived) => championsOf(derived).map(({ id }) => id));

/** Returns the Divisions that have somebody in the cut, or would have if it opened now. */
const divisionsInCut = memoize((derived: Derived) => {
  const { view } = derived;
  const listed = byId(view.participants);
  return new Set((cutSeedsOf(view) ?? derived.entrants).map((id) => listed.get(id)?.division));
});

const hasNoCut = (derived: Derived, phase: number, division?: string): boolean =>
  derived.view.settings.divisions.length > 0 &&
  isElimination(derived.view, phase) &&
  !divisionsInCut(derived).has(division);

const AWAITING: Partial<Record<Side, Pause>> = {
  losers: 'losers-side',
  reset: 'reset',
  'third-place': 'for-third-place',
};

const nextOf = memoize((view: TournamentView) => whoPlays(view));

function inBracket({ brackets }: Derived, id: ParticipantId): Pause {
  for (const bracket of brackets) {
    const { rounds, champion } = bracket;
    const [r = 0, furthest] = furthestIn(bracket).get(id) ?? [];
    if (!furthest) continue;
    if (champion === id) return 'champion';
    if (furthest.table === undefined)
      return (furthest.side && AWAITING[furthest.side]) ?? 'advanced';
    if (furthest.side === 'third-place' && furthest.winner === id) return 'third';
    if (furthest.winner !== id) return 'knocked-out';
    // A win that was put right after the next Round had started leads nowhere.
    const hasGoneOn = rounds[r + 1]?.slots.some(({ table }) => table !== undefined);
    return hasGoneOn ? 'not-in-round' : 'advanced';
  }
  return 'missed-cut';
}

/** Returns why somebody is not at a table. A hall asks this of each player, so it searches no list. */
export function pauseOf(derived: Derived, id: ParticipantId): Pause {
  const { view } = derived;
  const { dropped, division } = byId(view.participants).get(id) ?? {};
  if (view.status === 'cancelled') return 'cancelled';
  if (view.status === 'finished')
    return championsIn(derived).includes(id) ? 'champion' : 'finished';
  if (dropped) return 'dropped';
  const latest = view.rounds.at(-1);
  if (!latest) return 'registered';
  if (latest.status === 'running' && isAmong(latest.byes, id)) return 'bye';
  if (latest.status === 'running' && isAmong(latest.losses ?? [], id)) return 'assigned-loss';
  const { entrants } = view.openings.at(-1) ?? {};
  if (entrants && !isAmong(entrants, id))
    return hasNoCut(derived, currentPhase(view), division) ? 'no-cut' : 'missed-cut';
  if (isElimination(view, latest.phase)) return inBracket(derived, id);
  const isRunning = latest.status === 'running';
  const hasEnded = hasNoRound(view, id, view.rounds.length + Number(!isRunning));
  if (isRunning) return hasEnded ? 'pool-ended' : 'not-in-round';
  const { phase, gate } = nextOf(view);
  if (phase !== gate) return hasEnded && phase === latest.phase ? 'pool-ended' : 'between-rounds';
  if (hasNoCut(derived, gate, division)) return 'no-cut';
  return isAmong(derived.entrants, id) ? 'in-cut' : 'outside-cut';
}
