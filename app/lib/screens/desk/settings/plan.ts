import { roundsWithoutRematch } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import { runningRound } from '$view/progress.ts';
import type { TournamentView } from '$protocol/view.ts';
import { isByPoints } from '$view/plan.ts';
import { lengthOf } from '$view/lengths.ts';
import { whoPlays } from '$view/who-plays.ts';

/** Tells whether these settings leave nothing to play. */
export const isPlayedOut = (view: TournamentView): boolean =>
  !runningRound(view) && whoPlays(view).phase === null;

export function rematchWarning(view: TournamentView, size: number): string | undefined {
  if (!isByPoints(view, 0) || size < 2) return undefined;
  const count = roundsWithoutRematch(size, view.settings.tableSize);
  return lengthOf(view, 0, size) > count ? m.settings_rematches_ahead({ size, count }) : undefined;
}
