import type { AboutMatch, AboutParticipant, StoredClock } from '../stored.ts';

export interface FloorFacts {
  clockSet: { clock: StoredClock };
  tableExtended: AboutMatch & { totalMs: number };
  judgeCalled: AboutMatch & { at: number };
  judgeCallClosed: AboutMatch;
  announced: { announcement: { text: string; at: number } | null };
  tableFixed: AboutParticipant & { table: number | null };
}
