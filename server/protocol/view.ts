import type { Match, Participant, ParticipantId, Result, Round } from '../../engine/index.ts';
import type { Settings } from './settings.ts';

/** `swiss` is the stage before any Top cut, whichever system pairs it. */
export type Stage = 'swiss' | 'cut';
export type Status = 'registration' | Stage | 'finished' | 'cancelled';

export interface ParticipantView extends Participant {
  name: string;
  /** Set for an Account, whose username is the name; absent for a Guest. */
  account?: true;
}

/** `final` is an Organizer's word or a forfeit, which Participants cannot change. */
export const REPORT_STATUSES = ['reported', 'confirmed', 'disputed', 'final'] as const;

export interface Report extends Result {
  status: (typeof REPORT_STATUSES)[number];
  /** The Participant who reported. */
  by?: ParticipantId;
  /** Who disputes it, and what they say the Result was. */
  objection?: { by: ParticipantId; result?: Result };
}

export interface MatchView extends Match, Partial<Report> {
  table: number;
}

export interface RoundView extends Round {
  stage: Stage;
  status: 'running' | 'ended';
  bestOf: number;
  matches: MatchView[];
}

/** In server time. Time is up once `endsAt` has passed, and the clock then counts up. */
export type Clock = { endsAt: number } | { heldMs: number };

/** All that every viewer of a Tournament may see, and nothing else. */
export interface TournamentView {
  id: string;
  /** Counts the changes, so that the newer of two views can be told. */
  version: number;
  seed: string;
  /** A username; null once the Tournament has gone to the Tombstone. */
  owner: string | null;
  status: Status;
  settings: Settings;
  participants: ParticipantView[];
  /** The started Rounds. Round n is `rounds[n - 1]`; the Top cut counts on from the Swiss. */
  rounds: RoundView[];
  cutSeeds: ParticipantId[] | null;
  clock: Clock | null;
  /** Extra time in the latest Round, in ms by table. */
  extensions: Record<number, number>;
  /** The tables that wait for a Judge, longest first. */
  judgeCalls: { table: number; at: number }[];
  announcement: { text: string; at: number } | null;
}
