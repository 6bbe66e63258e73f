import type { Nothing, NumberedTables, StoredVacancy } from '../stored.ts';

export interface RepairedMatch {
  table: number;
  seats: string[];
  /** The Match at this table goes on as this one, although its players have changed. */
  continues?: number;
  vacancies?: StoredVacancy[];
}

export interface RepairFacts {
  repairProposed: {
    tables: NumberedTables;
    keep: number[];
    /** At these tables the repair replaces a win by a no-show with a Match. */
    reseated: number[];
    how: 'paired' | 'edited';
    seed?: string;
  };
  repairDiscarded: Nothing;
  /** These Matches and Byes take the place of all that the `moved` had. */
  roundRepaired: {
    number: number;
    moved: string[];
    matches: RepairedMatch[];
    byes: string[];
    playingOn?: string[];
  };
}
