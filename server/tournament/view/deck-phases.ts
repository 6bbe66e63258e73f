// A Registered deck belongs to the first Phase that is played with it.
import type { Settings } from '../../protocol/settings.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { memoize } from './memoize.ts';
import { currentPhase, planOf } from './plan.ts';

/**
 * Each draft makes a new deck. Any other Phase takes the latest deck of its format, if any. A cut
 * that names no format goes on in the one before it.
 */
const ownersIn = memoize((settings: Settings): number[] => {
  const latest = new Map<string | undefined, number>();
  let key: string | undefined;
  return planOf(settings).map(({ pools, format, stage }, index) => {
    if (format || stage !== 'cut') key = format?.toLowerCase();
    if (pools === 'draft' || !latest.has(key)) latest.set(key, index);
    return latest.get(key)!;
  });
});

/** Returns the Phase whose deck is played in `phase`. It is undefined if the plan has no `phase`. */
export const deckPhaseOf = (settings: Settings, phase: number): number | undefined =>
  ownersIn(settings)[phase];

/** Returns the Phase whose deck is played now, which is meant wherever no Phase is named. */
export const deckInPlay = (view: TournamentView): number =>
  deckPhaseOf(view.settings, currentPhase(view))!;

/** Returns the Phases that take a new deck. */
export const deckPhases = (settings: Settings): number[] => [...new Set(ownersIn(settings))];
