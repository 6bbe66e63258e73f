import type { ParticipantId } from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import type { OwnStanding } from '../../protocol/views.ts';
import type { Tournament } from '../state.ts';
import { deckInPlay } from '../view/deck-phases.ts';
import { draftUnderWay } from '../view/drafts.ts';
import { hasBracket, isElimination } from '../view/plan.ts';
import { roundInPlay } from '../view/progress.ts';
import { pauseOf } from '../view/situation.ts';
import { derivedOf } from './derived.ts';
import { goalIn } from './gate.ts';
import { lookupsIn, seatsAt } from './lookups.ts';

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

/** Narrows down whom a change of the Rounds concerns, if it is one of tables in the running Round. */
function touchedByRounds(before: TournamentView, after: TournamentView): Touched {
  if (before.rounds === after.rounds) return [];
  const [was, is] = [roundInPlay(before), roundInPlay(after)];
  if (
    !was ||
    !is ||
    // A Result in a bracket can decide what becomes of somebody who waits.
    isElimination(after, is.phase) ||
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

const isSameStanding = (a?: OwnStanding, b?: OwnStanding): boolean =>
  a && b ? !differsBeyond(a, b) : a === b;

/** A change of the list concerns those who changed, their opponents, and those whom it moves. */
function touchedByList(before: TournamentView, after: TournamentView): Touched {
  if (before.participants === after.participants) return [];
  if (
    hasBracket(after) ||
    draftUnderWay(after) !== undefined ||
    JSON.stringify(goalIn(before)) !== JSON.stringify(goalIn(after))
  )
    return 'all';
  const [was, is] = [lookupsIn(before), lookupsIn(after)];
  const placeInPlay = roundInPlay(after) && is.rounds.at(-1);
  const removed = before.participants.filter(({ id }) => !is.listed[id]);
  const touched: ParticipantId[] = [];
  for (const { id } of [...after.participants, ...removed]) {
    if (was.listed[id] !== is.listed[id] || was.otherNames[id] !== is.otherNames[id])
      touched.push(id, ...is.rounds.flatMap((placeOf) => seatsAt(placeOf(id))));
    else if (
      !isSameStanding(was.standings[id], is.standings[id]) ||
      was.lastRounds.get(id) !== is.lastRounds.get(id) ||
      (seatsAt(placeInPlay?.(id)).length === 0 &&
        pauseOf(derivedOf(before), id) !== pauseOf(derivedOf(after), id))
    )
      touched.push(id);
  }
  return touched;
}

/** Narrows down whose PlayerView may differ, if only the list and the Rounds have changed. */
export function playersTouched(before: TournamentView, after: TournamentView): Touched {
  if (differsBeyond(before, after, ...NOT_IN_PLAYER_VIEWS, 'rounds', 'participants')) return 'all';
  const byRounds = touchedByRounds(before, after);
  if (byRounds === 'all') return 'all';
  const byList = touchedByList(before, after);
  return byList === 'all' ? 'all' : [...byRounds, ...byList];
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
