import { outcome } from '../../../engine/index.ts';
import type { AboutMatch, ResultFacts } from '../../protocol/events.ts';
import { runningRound } from '../../protocol/progress.ts';
import type { Report } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import { known, plain, type Reducers } from './reducers.ts';

function putReport(tournament: Tournament, facts: AboutMatch & { report?: Report }): void {
  const { matches } = known(tournament.view.rounds[facts.round - 1]);
  const listed = plain(matches);
  const index = listed.findIndex(({ table }) => table === facts.table);
  const before = known(listed[index]);
  const after = { table: before.table, seats: before.seats, ...facts.report };
  matches[index] = after;

  const { view } = tournament;
  const underRunningRound = facts.round < view.rounds.length && runningRound(view);
  if (underRunningRound && String(outcome(before)) !== String(outcome(after))) {
    tournament.corrected = [...new Set([...tournament.corrected, ...before.seats])];
  }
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
