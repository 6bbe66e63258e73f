import { runningRound } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { RoundView } from '../../protocol/view.ts';
import type { Preview, Tournament } from '../state.ts';
import { requireNotOver } from './context.ts';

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
