import type { ParticipantId } from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import { deckInPlay } from '../view/deck-phases.ts';
import { isElimination } from '../view/plan.ts';
import { roundInPlay } from '../view/progress.ts';

/** These are the players whose view may differ after a change. Some of them may not be listed. */
export type Touched = ParticipantId[] | 'all';

const NOT_IN_PLAYER_VIEWS = ['version', 'announcement', 'clock'] as const;

/** What an event leaves alone stays the same object, so this need not look inside any field. */
const differsBeyond = <Whole extends object>(
  before: Whole,
  after: Whole,
  ...ignored: (keyof Whole)[]
): boolean =>
  (Object.keys({ ...before, ...after }) as (keyof Whole)[]).some(
    (key) => before[key] !== after[key] && !ignored.includes(key),
  );

/** Narrows down whose PlayerView may differ, if only tables of the running Round have changed. */
export function playersTouched(before: TournamentView, after: TournamentView): Touched {
  if (!differsBeyond(before, after, ...NOT_IN_PLAYER_VIEWS)) return [];
  const [was, is] = [roundInPlay(before), roundInPlay(after)];
  if (
    !was ||
    !is ||
    // A Result in a bracket can decide what becomes of somebody who waits.
    isElimination(after, is.phase) ||
    differsBeyond(before, after, ...NOT_IN_PLAYER_VIEWS, 'rounds') ||
    before.rounds.length !== after.rounds.length ||
    after.rounds.some((round, i) => round !== is && round !== before.rounds[i]) ||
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

/** Narrows down whose OwnView may differ. */
export function ownersTouched(before: Tournament, after: Tournament): Touched {
  if (deckInPlay(before.view) !== deckInPlay(after.view)) return 'all';
  const { details, penalties } = after;
  const edited = before.details === details ? [] : Object.keys(details);
  const penalized = before.penalties === penalties ? [] : [...before.penalties, ...penalties];
  return [
    ...edited.filter((id) => before.details[id] !== details[id]),
    ...penalized.map(({ participant }) => participant),
  ];
}
