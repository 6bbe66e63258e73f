import type { TimerPurpose, TournamentView } from '$protocol/view.ts';
import { draftUnderWay } from '$view/drafts.ts';
import { phaseAt } from '$view/plan.ts';
import { roundsIn } from '$view/progress.ts';

export const USUAL_MINUTES: Record<TimerPurpose, number> = {
  drafting: 30,
  deckbuilding: 25,
  break: 30,
};

/** The Magic Tournament Rules give Sealed 20 minutes to register the pool and 30 to build. */
const SEALED_MINUTES = 50;

/** Returns the timers that usually run ahead of the next Round, which is in `phase`. */
export function usualTimers(view: TournamentView, phase: number): [TimerPurpose, number][] {
  if (view.settings.mode !== 'live') return [];
  if (draftUnderWay(view) !== undefined)
    return (['drafting', 'deckbuilding'] as const).map((one) => [one, USUAL_MINUTES[one]]);
  const { format = '', pools } = phaseAt(view, phase);
  const isNew = phase === 0 || phaseAt(view, phase - 1).format !== format;
  const isSealed = pools !== 'draft' && /sealed|prerelease/i.test(format);
  return isSealed && isNew && roundsIn(view, phase).length === 0
    ? [['deckbuilding', SEALED_MINUTES]]
    : [];
}
