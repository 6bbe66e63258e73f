import type { AboutParticipant } from '../stored.ts';

export interface DivisionFacts {
  divisionSet: { participants: string[]; division: string | null };
  /** `store/erasing.ts` blanks the year in the log when its player leaves. */
  birthYearSet: AboutParticipant & { birthYear: number | null };
}
