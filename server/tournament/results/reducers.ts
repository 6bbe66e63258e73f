import { outcome } from '../../../engine/index.ts';
import { changeMatch, type Reducers } from '../reducer.ts';
import type { Tournament } from '../state.ts';
import type { AboutMatch, StoredReport } from '../stored.ts';
import { unreported } from '../view/matches.ts';
import type { ResultFacts } from './events.ts';

function putReport(tournament: Tournament, facts: AboutMatch & { report?: StoredReport }): void {
  const { report } = facts;
  const before = changeMatch(tournament, facts, (match) => ({ ...unreported(match), ...report }));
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
