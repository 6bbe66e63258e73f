import type { AboutMatch, StoredReport } from '../stored.ts';

type Reported = AboutMatch & { report: StoredReport };

export interface ResultFacts {
  resultReported: Reported;
  resultConfirmed: Reported;
  resultDisputed: Reported;
  resultSet: Reported;
  matchForfeited: Reported;
  resultCleared: AboutMatch;
}
