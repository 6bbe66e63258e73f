import type { AboutMatch, AboutParticipant, AccountRef, Nothing } from '../stored.ts';

export interface StoredNote extends AboutParticipant {
  id: number;
  text: string;
  at: number;
  by: string;
}

export interface StoredMark {
  state: 'playing' | 'watching' | 'empty';
  by: AccountRef;
  at: number;
}

export interface JudgingFacts {
  noteAdded: StoredNote;
  noteRemoved: AboutParticipant & { id: number };
  notesImported: { notes: StoredNote[] };
  /** `match` is the Match's id, as a mark moves with it. */
  tableMarked: AboutMatch & { match: number; mark: StoredMark | null };
  /** `tables` is keyed by Participant. Whoever it leaves out keeps the table that they had. */
  meetingSeated: { tables: Record<string, number> };
  meetingEnded: Nothing;
  /** `store/erasing.ts` blanks the values of these two in the log when their player leaves. */
  realNameSet: AboutParticipant & { realName: string | null };
  playerIdSet: AboutParticipant & { playerId: string | null };
}
