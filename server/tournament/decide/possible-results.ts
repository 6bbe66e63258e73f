import { isDeepStrictEqual } from 'node:util';
import { outcome, rulesets, type ParticipantId, type Result } from '../../../engine/index.ts';
import { allowsDraws, winsNeeded } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { MatchView, RoundView } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import { unlessRefused } from './attempt.ts';
import { naming } from './context.ts';

/** One spelling for each Result, with nothing else in it. */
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

/** The Result in its one spelling, if a Match of this Round can end so. */
export function possibleResult(
  tournament: Tournament,
  { stage, bestOf }: Pick<RoundView, 'stage' | 'bestOf'>,
  seats: ParticipantId[],
  claimed: Result,
): Result {
  const { settings } = tournament.view;
  const stranger = claimed.forfeits?.find((id) => !seats.includes(id));
  if (stranger) refuse('not-at-table', naming(tournament, stranger));
  if ([claimed.wins, claimed.scores ?? seats].some(({ length }) => length !== seats.length)) {
    refuse('result-per-seat', { seats: seats.length });
  }
  const forfeits = seats.filter((id) => claimed.forfeits?.includes(id));
  const result = resultOf({ ...claimed, forfeits });
  if (result.scores && !rulesets[settings.ruleset].countsScores) refuse('scores-not-counted');

  const needed = winsNeeded(bestOf);
  const { wins } = result;
  if (wins.some((won) => won > needed) || wins.filter((won) => won === needed).length > 1) {
    refuse('impossible-score', { score: wins.join('-'), bestOf });
  }
  const isDraw = outcome({ seats, ...result })?.includes('draw');
  if (isDraw && !allowsDraws(settings, stage)) refuse('winner-needed');
  return result;
}

/** Whether commands could have left a Match of this Round so, with its report and its dispute. */
export function isPossibleMatch(
  tournament: Tournament,
  round: Pick<RoundView, 'stage' | 'bestOf'>,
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
