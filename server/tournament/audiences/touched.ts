import type { ParticipantId } from '../../../engine/index.ts';
import type { Tournament } from '../state.ts';
import { isElimination } from '../view/plan.ts';
import { roundInPlay } from '../view/progress.ts';

/** What an event leaves alone stays the same object, so this need not look inside any field. */
export const differsBeyond = <Whole extends object>(
  before: Whole,
  after: Whole,
  ...ignored: (keyof Whole)[]
): boolean =>
  (Object.keys({ ...before, ...after }) as (keyof Whole)[]).some(
    (key) => before[key] !== after[key] && !ignored.includes(key),
  );

/**
 * Returns the players whose views may differ, if nothing has changed but some tables of the running
 * Round. Otherwise anybody's may.
 */
export function playersTouched(before: Tournament, after: Tournament): ParticipantId[] | 'all' {
  const [was, is] = [roundInPlay(before.view), roundInPlay(after.view)];
  if (
    !was ||
    !is ||
    // A Result in a bracket can decide what becomes of somebody who waits.
    isElimination(after.view, is.phase) ||
    differsBeyond(before, after, 'view', 'board') ||
    differsBeyond(before.view, after.view, 'version', 'rounds') ||
    before.view.rounds.length !== after.view.rounds.length ||
    after.view.rounds.some((round, i) => round !== is && round !== before.view.rounds[i]) ||
    differsBeyond(was, is, 'matches') ||
    was.matches.length !== is.matches.length
  )
    return 'all';
  const touched: ParticipantId[] = [];
  is.matches.forEach((match, i) => {
    const earlier = was.matches[i]!;
    // A table in the Judges' queue moves up when another leaves it.
    if (match !== earlier || match.calledAt !== undefined)
      touched.push(...match.seats, ...earlier.seats);
  });
  return touched;
}
