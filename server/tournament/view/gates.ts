// A gate is a Phase that not everybody enters, such as a Day 2 or the Top cut.
import { isGate } from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { currentPhase, isByPoints, planOf, type PlannedPhase } from './plan.ts';

/** Tells whether only some go on to a Phase in which their points carry on, as on a Day 2. */
export const isNewDay = (phase: PlannedPhase | undefined): boolean =>
  phase?.entry !== undefined && phase.stage !== 'cut';

/** Returns the next such Phase that has not opened. */
export function nextGate({ settings, openings }: TournamentView): number | undefined {
  const first = Math.max(1, openings.length);
  const gate = planOf(settings).findIndex((phase, index) => index >= first && isGate(phase));
  return gate < 0 ? undefined : gate;
}

/** Returns the next gate if it leads to another day. */
export function nextDay(view: TournamentView): number | undefined {
  const gate = nextGate(view);
  return gate !== undefined && isNewDay(planOf(view.settings)[gate]) ? gate : undefined;
}

/** Tells whether every Round from now to a Phase is paired by points. */
export function isSwissUntil(view: TournamentView, gate: number): boolean {
  for (let phase = currentPhase(view); phase < gate; phase++)
    if (!isByPoints(view, phase)) return false;
  return true;
}
