import { outcome } from '../../../engine/index.ts';
import type { MatchView } from '../../protocol/view.ts';
import { changeMatch, known, plain, type Reducers } from '../reducer.ts';
import type { Tournament } from '../state.ts';
import type { StoredReport } from '../stored.ts';
import { playersOf, unreported } from '../view/matches.ts';
import type { AboutResult, ResultFacts } from './events.ts';

type Facts = AboutResult & { report?: StoredReport };

const withReport = (match: MatchView, { report }: Facts): MatchView => ({
  ...unreported(match),
  ...report,
});

function putSetAside(tournament: Tournament, facts: Facts): void {
  const isMeant = (match: MatchView): boolean =>
    match.table === facts.table && playersOf(match) === playersOf(facts);
  for (const round of known(tournament.setAside[facts.round]))
    round.matches = plain(round.matches).map((one) =>
      isMeant(one) ? withReport(one, facts) : one,
    );
}

function putReport(tournament: Tournament, facts: Facts): void {
  if (facts.isSetAside) return putSetAside(tournament, facts);
  const { report } = facts;
  const before = changeMatch(tournament, facts, (match) => withReport(match, facts));
  const { rounds } = tournament.view;
  const isUnderLaterRound = facts.round < rounds.length && rounds.at(-1)?.status === 'running';
  const { seats } = before;
  if (isUnderLaterRound && String(outcome(before)) !== String(outcome({ seats, ...report })))
    tournament.corrected = [...new Set([...tournament.corrected, ...seats])];
  if (tournament.preview) tournament.preview.resultsChanged = true;
}

export const resultReducers: Reducers<ResultFacts> = {
  resultReported: putReport,
  resultConfirmed: putReport,
  resultDisputed: putReport,
  resultSet: putReport,
  matchForfeited: putReport,
  resultCleared: putReport,
};
