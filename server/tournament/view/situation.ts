// This file says where one Participant stands right now. A phone works it out, and so does the
// server for a page that it sends without the rest of the field.
import type { Bracket, BracketSlot, ParticipantId, Standing } from '../../../engine/index.ts';
import type { Pause } from '../../protocol/answers.ts';
import type { MatchView, RoundView, TournamentView } from '../../protocol/view.ts';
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

function inBracket({ brackets }: Derived, id: ParticipantId): Pause {
  for (const { rounds, champion } of brackets) {
    const r = rounds.findLastIndex(({ slots }) => slots.some((slot) => hasSeatIn(id, slot)));
    const furthest = rounds[r]?.slots.find((slot) => hasSeatIn(id, slot));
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

/** Returns why somebody is not at a table. */
export function pauseOf(derived: Derived, id: ParticipantId): Pause {
  const { view } = derived;
  const { dropped, division } = view.participants.find((one) => one.id === id) ?? {};
  if (view.status === 'cancelled') return 'cancelled';
  if (view.status === 'finished')
    return championOf(derived, division) === id ? 'champion' : 'finished';
  if (dropped) return 'dropped';
  const latest = view.rounds.at(-1);
  if (!latest) return 'registered';
  if (latest.status === 'running' && latest.byes.includes(id)) return 'bye';
  if (latest.status === 'running' && latest.losses?.includes(id)) return 'assigned-loss';
  if (view.openings.at(-1)?.entrants?.includes(id) === false) return 'missed-cut';
  if (isElimination(view, latest.phase)) return inBracket(derived, id);
  if (latest.status === 'running') return 'not-in-round';
  const { phase, gate } = whoPlays(view);
  if (phase !== gate) return 'between-rounds';
  return derived.entrants.includes(id) ? 'in-cut' : 'outside-cut';
}

export function atTable(view: TournamentView, id: ParticipantId): Situation | undefined {
  const round = roundInPlay(view);
  const match = round?.matches.find(({ seats }) => seats.includes(id));
  return round && match && { kind: 'match', match, round };
}
