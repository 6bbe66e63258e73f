import { roundsWithoutRematch } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import { plannedRounds, runningRound } from '$protocol/progress.ts';
import type { TournamentView } from '$protocol/view.ts';

/** Whether these settings leave nothing to play. */
export const isPlayedOut = (view: TournamentView): boolean =>
  view.settings.cutSize === 0 && view.rounds.length >= plannedRounds(view) && !runningRound(view);

export function rematchWarning(view: TournamentView): string | undefined {
  const size = view.participants.length;
  if (view.settings.system !== 'swiss' || size < 2) return undefined;
  const count = roundsWithoutRematch(size, view.settings.tableSize);
  return plannedRounds(view) > count ? m.settings_rematches_ahead({ size, count }) : undefined;
}
