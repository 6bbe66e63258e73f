import type { AboutMatch, StoredReport } from '../stored.ts';

export interface AboutResult extends AboutMatch {
  /** The Match belongs to a Round that was taken back, and has not returned. */
  isSetAside?: boolean;
}

type Reported = AboutResult & { report: StoredReport };

export interface ResultFacts {
  resultReported: Reported;
  resultConfirmed: Reported;
  resultDisputed: Reported;
  resultSet: Reported;
  matchForfeited: Reported;
  resultCleared: AboutResult;
}
