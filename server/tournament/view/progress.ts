// This file says how far a Tournament has come, and what that still allows.
import type { ParticipantId } from '../../../engine/index.ts';
import type {
  Clock,
  MatchView,
  ParticipantView,
  RoundView,
  TournamentView,
} from '../../protocol/view.ts';
import { memoize } from './memoize.ts';
import { currentPhase, takesLatecomers } from './plan.ts';

export function runningRound(view: TournamentView): RoundView | undefined {
  const latest = view.rounds.at(-1);
  return latest?.status === 'running' ? latest : undefined;
}

export const roundsIn = (view: TournamentView, phase: number): RoundView[] =>
  view.rounds.filter((round) => round.phase === phase);

/** Tells whether a Phase has opened that takes no latecomer. */
export function isFieldFixed(view: TournamentView): boolean {
  const opening = view.openings.at(-1);
  if (!opening) return false;
  return opening.entrants !== undefined || !takesLatecomers(view, currentPhase(view));
}

export const isOver = ({ status }: TournamentView): boolean =>
  status === 'finished' || status === 'cancelled';

/** Returns the running Round, unless the Tournament was cancelled halfway through it. */
export const roundInPlay = (view: TournamentView): RoundView | undefined =>
  isOver(view) ? undefined : runningRound(view);

export const runningMatchOf = (view: TournamentView, id: ParticipantId): MatchView | undefined =>
  roundInPlay(view)?.matches.find(({ seats }) => seats.includes(id));

export const isSignUpOpen = ({ status, settings, openings }: TournamentView): boolean =>
  status === 'registration' && openings.length === 0 && settings.signUp;

/** The time left is negative once time is up. */
export const timeLeftMs = (clock: Clock, now: number): number =>
  'heldMs' in clock ? clock.heldMs : clock.endsAt - now;

/** Returns the tables that wait for a Judge, longest first. */
export const callsIn = (view: TournamentView): (MatchView & { calledAt: number })[] =>
  (roundInPlay(view)?.matches ?? [])
    .filter((match): match is MatchView & { calledAt: number } => match.calledAt !== undefined)
    .sort((a, b) => a.calledAt - b.calledAt);

const droppedAmong = memoize(
  (participants: ParticipantView[]): ReadonlySet<ParticipantId> =>
    new Set(participants.filter(({ dropped }) => dropped).map(({ id }) => id)),
);

export const droppedIds = (view: TournamentView): ReadonlySet<ParticipantId> =>
  droppedAmong(view.participants);

function hasPlayed({ rounds, participants }: TournamentView, id: ParticipantId): boolean {
  return rounds.length > 0 && participants.some((one) => one.id === id && !one.absent);
}

/**
 * Returns the Participants who can only drop, and can no longer be removed from the list. With
 * `among`, it looks at those alone.
 */
export function inPlay(
  { rounds, participants, openings }: TournamentView,
  among?: Set<ParticipantId>,
): Set<ParticipantId> {
  const isAsked = (id: ParticipantId): boolean => among?.has(id) ?? true;
  const played = participants.filter(({ id, absent }) => rounds[0] && !absent && isAsked(id));
  const entered = openings.flatMap(({ entrants = [] }) => entrants.filter(isAsked));
  return new Set([...played.map(({ id }) => id), ...entered]);
}

/**
 * Tells whether a Participant may change their deck without an Organizer, which they may until its
 * Phase starts. A latecomer has one chance to register, as their deck is copied at once.
 */
export function mayChangeDeck(
  view: TournamentView,
  id: ParticipantId,
  hasDeck: boolean,
  phase = 0,
): boolean {
  if (!isOver(view) && (view.rounds.at(-1)?.phase ?? -1) < phase) return true;
  return (
    !hasDeck && (view.settings.mode === 'afterwards' || !(isOver(view) || hasPlayed(view, id)))
  );
}
