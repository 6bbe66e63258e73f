import type { NumberedTables } from '../../protocol/events.ts';
import { bestOfIn } from '../../protocol/progress.ts';
import type { MatchView, RoundView, Stage } from '../../protocol/view.ts';
import { byTable, playersOf } from '../numbering.ts';
import { takenBack, type Tournament } from '../state.ts';
import { isForfeitByDrop } from './forfeits.ts';
import { isPossibleMatch } from './possible-results.ts';

/** What was played in the next Round before it was taken back. */
export const resultsSetAside = (tournament: Tournament): MatchView[] =>
  takenBack(tournament)?.matches.filter((match) => match.wins && !isForfeitByDrop(match)) ?? [];

/** The Round that a preview starts. Matches with the same players get their Seats and Results back. */
export function roundFrom(
  tournament: Tournament,
  numbered: NumberedTables & { stage: Stage },
): RoundView {
  const { stage, byes } = numbered;
  const bestOf = bestOfIn(tournament.view.settings, stage);
  // The settings may have changed meanwhile: a draw must not return into an elimination.
  const reported = new Map(
    resultsSetAside(tournament)
      .filter((match) => isPossibleMatch(tournament, { stage, bestOf }, match))
      .map((match) => [playersOf(match), match]),
  );
  const matches = byTable(numbered.matches).map((match) => {
    const earlier = reported.size > 0 && reported.get(playersOf(match));
    return earlier ? { ...earlier, table: match.table } : match;
  });
  return { stage, status: 'running', bestOf, matches, byes };
}
