// Several features' events share these shapes. They are written out apart from the view's, so that
// a change to a screen cannot change what is stored. Changing one needs a step in upcast.ts.
import type { GameId, RulesetId, SystemId } from '../../engine/index.ts';

type Id = string;

export type Nothing = Record<never, never>;

export interface AccountRef {
  id: string;
  username: string;
}

export interface AboutParticipant {
  participant: Id;
}

/** Names a Match by where it was played when the event was decided. */
export interface AboutMatch {
  round: number;
  table: number;
  seats: Id[];
}

interface StoredResult {
  wins: number[];
  draws?: number;
  forfeits?: Id[];
  scores?: number[];
}

export interface StoredReport extends StoredResult {
  status: 'reported' | 'confirmed' | 'disputed' | 'final';
  by?: Id;
  objection?: { by: Id; result?: StoredResult };
}

export interface StoredVacancy {
  participant: Id;
  seat: number;
}

export interface StoredMatch extends Partial<StoredReport> {
  /** A Match that starts again has an id. Any other gets the next one. */
  id?: number;
  table: number;
  seats: Id[];
  slot?: number;
  extraMs?: number;
  calledAt?: number;
  gameLosses?: Id[];
  featured?: Record<Id, number>;
  vacancies?: StoredVacancy[];
}

export interface StoredRound {
  phase: number;
  stage: 'swiss' | 'cut';
  status: 'running' | 'ended';
  bestOf: number;
  matches: StoredMatch[];
  byes: Id[];
  losses?: Id[];
}

export interface StoredOpening {
  after: number;
  entrants?: Id[];
  pools?: Id[][];
  poolRounds?: (number | null)[];
  isPosted?: boolean;
}

export type StoredClock = ({ endsAt: number } | { heldMs: number }) & {
  purpose?: 'drafting' | 'deckbuilding' | 'break';
};

export interface Tables {
  matches: { seats: Id[]; slot?: number }[];
  byes: Id[];
}

export interface NumberedTables extends Tables {
  matches: { table: number; seats: Id[]; slot?: number }[];
}

interface StoredPhase {
  system: SystemId;
  rounds?: number;
  entry?: { top: number; ties?: boolean; byAttendance?: boolean } | { points: number };
  pools?: 'draft' | 'flights' | { groups: number };
  acrossPools?: boolean;
  thirdPlace?: boolean;
  name?: string;
  format?: string;
  bestOf?: 1 | 3 | 5;
  roundLengthMs?: number | null;
}

export interface StoredSettings {
  name: string;
  startsAt: string | null;
  timeZone: string;
  location: string;
  description: string;
  game: GameId;
  format: string | null;
  listsRequired: boolean;
  listsDueAt: string | null;
  openLists: 'none' | 'opponents' | 'cut';
  ruleset: RulesetId;
  tableSize: number;
  system: SystemId;
  teams: boolean;
  bestOf: 1 | 3 | 5;
  swissRounds: number | null;
  pairingOrder: 'random' | 'rank' | 'tiebreakers';
  firstRound: 'random' | 'seeded';
  cutSize: number;
  cutBestOf: 1 | 3 | 5;
  phases: StoredPhase[] | null;
  divisions: string[];
  shortNames: boolean;
  roundLengthMs: number | null;
  limit: number | null;
  fee: { amount: number; currency: string } | null;
  signUp: boolean;
  waitingList: boolean;
  checkIn: boolean;
  visibility: 'public' | 'unlisted' | 'private';
  mode: 'live' | 'afterwards';
  firstTable: number;
  lastTable: number | null;
  skippedTables: number[];
  judgeCalls: boolean;
  judging: boolean;
  outlook: boolean;
}
