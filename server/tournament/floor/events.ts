import type { AboutMatch, AboutParticipant, Nothing, StoredClock } from '../stored.ts';

export interface FloorFacts {
  clockSet: { clock: StoredClock };
  timerStopped: Nothing;
  tableExtended: AboutMatch & { totalMs: number };
  judgeCalled: AboutMatch & { at: number };
  judgeCallClosed: AboutMatch;
  announced: { announcement: { text: string; at: number } | null };
  tableFixed: AboutParticipant & { table: number | null };
}
