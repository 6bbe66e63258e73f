// This file says where one Participant stands right now. A phone works it out, and so does the
// server for a page that it sends without the rest of the field.
import type { Bracket, BracketSlot, ParticipantId, Standing } from '../../../engine/index.ts';
import type { Pause } from '../../protocol/answers.ts';
import type { MatchView, RoundView, TournamentView } from '../../protocol/view.ts';
import { byId, isAmong } from './lookups.ts';
import { memoize } from './memoize.ts';
import { isElimination } from './plan.ts';
import { roundInPlay } from './progress.ts';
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

const hasSeatIn = (id: ParticipantId, { seats }: BracketSlot): boolean =>
  seats.some((seat) => seat?.id === id);

/** Returns who has the first of the final places, overall or in one Division. */
export function championOf(derived: Derived, division?: string): ParticipantId | undefined {
  const { status, rounds, participants } = derived.view;
  if (status !== 'finished' || rounds.length === 0) return undefined;
  const members = new Set(participants.filter((p) => p.division === division).map(({ id }) => id));
  const first = derived.places.find(({ id }) => division === undefined || members.has(id))?.id;
  // A bracket that ended early has no winner, and its best seed is not one.
  const isOpen = ({ rounds, champion }: Bracket): boolean =>
    !champion && rounds.some(({ slots }) => slots.some((slot) => hasSeatIn(first!, slot)));
  return first === undefined || derived.brackets.some(isOpen) ? undefined : first;
}

/** Gives each player's last slot in a bracket, and the index of its Round. */
const furthestIn = memoize(({ rounds }: Bracket) => {
  const furthest = new Map<ParticipantId | undefined, [number, BracketSlot]>();
  rounds.forEach(({ slots }, r) => {
    for (const slot of slots.toReversed())
      for (const seat of slot.seats) furthest.set(seat?.id, [r, slot]);
  });
  return furthest;
});

const championsIn = memoize<TournamentView, Map<string | undefined, ParticipantId | undefined>>(
  () => new Map(),
);

function isChampion(derived: Derived, id: ParticipantId, division?: string): boolean {
  const known = championsIn(derived.view);
  if (!known.has(division)) known.set(division, championOf(derived, division));
  return known.get(division) === id;
}

const isAtGate = memoize((view: TournamentView): boolean => {
  const { phase, gate } = whoPlays(view);
  return phase === gate;
});

function inBracket({ brackets }: Derived, id: ParticipantId): Pause {
  for (const bracket of brackets) {
    const { rounds, champion } = bracket;
    const [r = 0, furthest] = furthestIn(bracket).get(id) ?? [];
    if (!furthest) continue;
    if (champion === id) return 'champion';
    if (furthest.table === undefined) return 'advanced';
    if (furthest.winner !== id || furthest.side === 'third-place') return 'knocked-out';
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
    return isChampion(derived, id, division) ? 'champion' : 'finished';
  if (dropped) return 'dropped';
  const latest = view.rounds.at(-1);
  if (!latest) return 'registered';
  if (latest.status === 'running' && isAmong(latest.byes, id)) return 'bye';
  if (latest.status === 'running' && isAmong(latest.losses ?? [], id)) return 'assigned-loss';
  const { entrants } = view.openings.at(-1) ?? {};
  if (entrants && !isAmong(entrants, id)) return 'missed-cut';
  if (isElimination(view, latest.phase)) return inBracket(derived, id);
  if (latest.status === 'running') return 'not-in-round';
  if (!isAtGate(view)) return 'between-rounds';
  return isAmong(derived.entrants, id) ? 'in-cut' : 'outside-cut';
}

export function atTable(view: TournamentView, id: ParticipantId): Situation | undefined {
  const round = roundInPlay(view);
  const match = round?.matches.find(({ seats }) => seats.includes(id));
  return round && match && { kind: 'match', match, round };
}
