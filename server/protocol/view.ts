import type {
  Match,
  Opening,
  Participant,
  ParticipantId,
  Result,
  Round,
} from '../../engine/index.ts';
import type { Settings } from './settings.ts';

/** An elimination after another Phase is a `cut`, and any other Phase is `swiss`. */
export type Stage = 'swiss' | 'cut';
export type Status = 'registration' | Stage | 'finished' | 'cancelled';

export interface ParticipantView extends Participant {
  name: string;
  /** `account` is set for an Account, whose username is the name. It is absent for a Guest. */
  account?: true;
  /** `hasRealName` is set if the name is one that stands for the username in this Tournament. */
  hasRealName?: true;
  /** `meetingTable` is the Participant's table at the player meeting, until Round 1 starts. */
  meetingTable?: number;
}

/** `final` is an Organizer's word or a forfeit, which Participants cannot change. */
export const REPORT_STATUSES = ['reported', 'confirmed', 'disputed', 'final'] as const;

export interface Report extends Result {
  status: (typeof REPORT_STATUSES)[number];
  /** `by` is the Participant who reported. */
  by?: ParticipantId;
  /** The objection says who disputes the Result, and what they say it was. */
  objection?: { by: ParticipantId; result?: Result };
}

/** A Vacancy is the Seat, from 0, that a no-show has left in a pod that plays on. */
export interface Vacancy {
  participant: ParticipantId;
  seat: number;
}

export interface MatchView extends Match, Partial<Report> {
  /** The id stays with the Match through a change of table, and through a take-back. */
  id: number;
  table: number;
  extraMs?: number;
  /** The table has been waiting for a Judge since this time. */
  calledAt?: number;
  /** Each entry is a game that this player has lost by a penalty. */
  gameLosses?: ParticipantId[];
  /** The Round's feature Match has this: the Games that each player has won so far. */
  featured?: Record<ParticipantId, number>;
  vacancies?: Vacancy[];
}

export interface RoundView extends Round {
  /** `phase` is the place of the Round's Phase in the plan, from 0. */
  phase: number;
  stage: Stage;
  status: 'running' | 'ended';
  bestOf: number;
  matches: MatchView[];
}

export interface OpeningView extends Opening {
  /** The Phase's Pools were shown before its first Round, as a draft's Seats are. */
  isPosted?: boolean;
}

export const TIMER_PURPOSES = ['drafting', 'deckbuilding', 'break'] as const;
export type TimerPurpose = (typeof TIMER_PURPOSES)[number];

/**
 * A Clock is in server time. Time is up once `endsAt` has passed, and the clock then counts up. One
 * with a `purpose` is a timer between Rounds, and any other is the running Round's.
 */
export type Clock = ({ endsAt: number } | { heldMs: number }) & { purpose?: TimerPurpose };

/** The view holds all that every viewer of a Tournament may see, and nothing else. */
export interface TournamentView {
  id: string;
  /** The version counts the changes, which tells the newer of two views. */
  version: number;
  seed: string;
  /** The owner is a username, or null once the Tournament has gone to the Tombstone. */
  owner: string | null;
  status: Status;
  settings: Settings;
  participants: ParticipantView[];
  /**
   * These are the started Rounds. Round n is `rounds[n - 1]`, as they count on from Phase to Phase.
   */
  rounds: RoundView[];
  /** There is one Opening for each Phase that has opened. */
  openings: OpeningView[];
  /**
   * These players had played in a Phase that was taken back, and enter it again even if they drop.
   */
  returning: ParticipantId[];
  clock: Clock | null;
  announcement: { text: string; at: number } | null;
}

/** Over HTTP, the view also answers what programs ask most. */
export interface ViewSummaries {
  cutSeeds: ParticipantId[] | null;
  /** `extensions` holds the extra time in the latest Round, in ms by table. */
  extensions: Record<number, number>;
  /** `judgeCalls` lists the tables that wait for a Judge, longest first. */
  judgeCalls: { table: number; at: number }[];
}
