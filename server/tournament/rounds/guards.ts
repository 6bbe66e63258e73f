import type { ParticipantId } from '../../../engine/index.ts';
import { runningRound } from '../view/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { MatchView, RoundView } from '../../protocol/view.ts';
import type { Preview, Tournament } from '../state.ts';
import { requireNotOver } from '../decision.ts';

/** A command that was meant for one Round, and arrives late, must never land on the next. */
export function requireLatest({ view }: Tournament, round: number | undefined): void {
  if (round !== undefined && round !== view.rounds.length) refuse('round-not-current', { round });
}

export function requireRunning(tournament: Tournament, round?: number): RoundView {
  requireNotOver(tournament);
  requireLatest(tournament, round);
  return runningRound(tournament.view) ?? refuse('no-running-round');
}

export function requireBetweenRounds({ view }: Tournament): void {
  if (runningRound(view)) refuse('round-is-running', { round: view.rounds.length });
}

export function requirePreview(tournament: Tournament): Preview {
  requireNotOver(tournament);
  return tournament.preview ?? refuse('no-preview');
}

/** A MatchRef names the Match that a command is meant for, as its sender saw it. */
export interface MatchRef {
  round: number;
  table?: number;
  seats?: ParticipantId[];
}

function requireSeats(match: MatchView, { seats = match.seats }: MatchRef): void {
  if (seats.join() !== match.seats.join()) refuse('match-changed');
}

export function matchAt(
  { view }: Tournament,
  ref: MatchRef & { table: number },
): [RoundView, MatchView] {
  const round = view.rounds[ref.round - 1];
  const match = round?.matches.find(({ table }) => table === ref.table);
  if (!round || !match) refuse('unknown-table', { round: ref.round, table: ref.table });
  requireSeats(match, ref);
  return [round, match];
}

export function ownMatch(
  tournament: Tournament,
  me: ParticipantId,
  ref: MatchRef,
): [RoundView, MatchView] {
  const { round, table } = ref;
  const running = requireRunning(tournament, round);
  const match = running.matches.find(({ seats }) => seats.includes(me));
  if (match) requireSeats(match, ref);
  if (table !== undefined && table !== match?.table) refuse('not-your-table', { table });
  return [running, match ?? refuse('no-match', { round })];
}
