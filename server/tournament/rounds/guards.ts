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

/** An Aim names the Match that a command is meant for, as its sender saw it. */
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
  aim: MatchRef & { table: number },
): [RoundView, MatchView] {
  const round = view.rounds[aim.round - 1];
  const match = round?.matches.find(({ table }) => table === aim.table);
  if (!round || !match) refuse('unknown-table', { round: aim.round, table: aim.table });
  requireSeats(match, aim);
  return [round, match];
}

export function ownMatch(
  tournament: Tournament,
  me: ParticipantId,
  aim: MatchRef,
): [RoundView, MatchView] {
  const { round, table } = aim;
  const running = requireRunning(tournament, round);
  const match = running.matches.find(({ seats }) => seats.includes(me));
  if (match) requireSeats(match, aim);
  if (table !== undefined && table !== match?.table) refuse('not-your-table', { table });
  return [running, match ?? refuse('no-match', { round })];
}
