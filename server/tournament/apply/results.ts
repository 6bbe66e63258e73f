import { current } from 'immer';
import type { Report } from '../../protocol/view.ts';
import type { AboutMatch, ResultFacts } from '../events.ts';
import type { Tournament } from '../state.ts';
import { known, type Reducers } from './reducers.ts';

function putReport(tournament: Tournament, facts: AboutMatch & { report?: Report }): void {
  const { matches } = known(tournament.view.rounds[facts.round - 1]);
  const plain = current(matches);
  const index = plain.findIndex(({ table }) => table === facts.table);
  const { table, seats } = known(plain[index]);
  matches[index] = { table, seats, ...facts.report };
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
