import { draftPodSizes, roundsWithoutRematch } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import { headcount } from '$lib/shared/text/field.ts';
import { runningRound } from '$view/progress.ts';
import { LIMITS } from '$protocol/limits.ts';
import type { TournamentView } from '$protocol/view.ts';
import { isByPoints, phaseAt } from '$view/plan.ts';
import { lengthOf } from '$view/lengths.ts';
import { whoPlays } from '$view/who-plays.ts';

/** Returns the lengths that a Phase can still be given. Null leaves it to the attendance. */
export const roundCounts = (started: number): (number | null)[] =>
  [null, ...Array.from({ length: LIMITS.rounds }, (_, i) => i + 1)].slice(started);

/** Tells whether these settings leave nothing to play. */
export const isPlayedOut = (view: TournamentView): boolean =>
  !runningRound(view) && whoPlays(view).phase === null;

export function rematchWarning(view: TournamentView, turnout: number): string | undefined {
  if (!isByPoints(view, 0) || turnout < 2) return undefined;
  const { pools, acrossPools } = phaseAt(view, 0);
  const pods = view.openings[0]?.pools?.map(({ length }) => length) ?? draftPodSizes(turnout);
  const size = pools === 'draft' && !acrossPools ? Math.max(2, Math.min(...pods)) : turnout;
  const count = roundsWithoutRematch(size, view.settings.tableSize);
  const isTooLong = lengthOf(view, 0, turnout) > count;
  const players = headcount(view.settings, size);
  return isTooLong ? m.settings_rematches_ahead({ players, count }) : undefined;
}
