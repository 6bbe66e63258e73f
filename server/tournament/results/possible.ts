import { isDeepStrictEqual } from 'node:util';
import type { ParticipantId, Result } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { MatchView } from '../../protocol/view.ts';
import { naming, unlessRefused } from '../decision.ts';
import type { Tournament } from '../state.ts';
import { problemWith, type KindOfRound } from '../view/scores.ts';

/** Returns the one spelling of a Result, with nothing else in it. */
export function resultOf({ wins, draws, forfeits, scores }: Result): Result {
  return {
    wins,
    ...(draws ? { draws } : {}),
    ...(forfeits?.length ? { forfeits } : {}),
    ...(scores?.some(Boolean) ? { scores } : {}),
  };
}

/** A single drawn Game is the same Result whether or not its reporter counted the Game. */
export const sameResult = (a: Result, b: Result, bestOf: number): boolean =>
  isDeepStrictEqual(
    resultOf(bestOf === 1 ? { ...a, draws: 0 } : a),
    resultOf(bestOf === 1 ? { ...b, draws: 0 } : b),
  );

/** Returns the Result in its one spelling, if a Match of this Round can end so. */
export function possibleResult(
  tournament: Tournament,
  round: KindOfRound,
  seats: ParticipantId[],
  claimed: Result,
): Result {
  const stranger = claimed.forfeits?.find((id) => !seats.includes(id));
  if (stranger) refuse('not-at-table', naming(tournament, stranger));
  const problem = problemWith(tournament.view, round, seats, claimed);
  if (problem === 'result-per-seat') refuse(problem, { seats: seats.length });
  if (problem === 'impossible-score')
    refuse(problem, { score: claimed.wins.join('-'), bestOf: round.bestOf });
  if (problem) refuse(problem);
  return resultOf({ ...claimed, forfeits: seats.filter((id) => claimed.forfeits?.includes(id)) });
}

/**
 * Tells whether commands could have left a Match of this Round so, with its report and its dispute.
 */
export function isPossibleMatch(
  tournament: Tournament,
  round: KindOfRound,
  match: MatchView,
): boolean {
  const { seats, wins, status, by, objection } = match;
  if (!wins) return !by && !objection;
  const fits = (result: Result): boolean =>
    Boolean(unlessRefused(() => possibleResult(tournament, round, seats, result)));
  return (
    fits({ ...match, wins }) &&
    (!objection?.result || fits(objection.result)) &&
    [by, objection?.by].every((id) => id === undefined || seats.includes(id)) &&
    (status === 'disputed') === (objection !== undefined)
  );
}
