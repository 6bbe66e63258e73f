import type { Play } from '../play.ts';
import type { Workings } from './working.ts';

/** One figure for each Participant, in the order of the record's list. */
export type Column = ArrayLike<number>;

export interface Scoring {
  win: number;
  draw: number;
  loss: number;
  bye: number;
  /** The least that a win rate counts as, so that a winless opponent sinks nobody. */
  floor: number;
}

/** What a Participant did in one Round. */
export const Entry = {
  none: 0,
  unreported: 1,
  win: 2,
  draw: 3,
  loss: 4,
  bye: 5,
  assignedLoss: 6,
} as const;

/** The Rounds before any cut, added up. Participants go by their place in the record's list. */
export interface Scoresheets {
  record: Play;
  scoring: Scoring;
  /** How many Participants there are. */
  size: number;
  points: Column;
  /** Reported Matches, Byes and assigned losses. */
  rounds: Column;
  /** Matches won, without Byes. */
  wins: Column;
  draws: Column;
  byes: Column;
  /** Games at the table: Byes add none. */
  games: Column;
  gamesWon: Column;
  gamesDrawn: Column;
  scored: Column;
  /** `Entry`, and a reported Match's Seat (from 0) and size, each at `round * size + participant`. */
  entries: Column;
  seats: Column;
  tableSizes: Column;
  /** One per meeting, oldest first: `opponentCounts[p]` of them, from `p * opponentStride` on. */
  opponents: Column;
  opponentCounts: Column;
  opponentStride: number;
}

/** Works out one figure for everybody. Higher ranks first. */
export type Tiebreaker = (sheets: Scoresheets, workings?: Workings) => Column;

/** Largest field first. A field below the last row plays until one Participant is unbeaten. */
export type Suggestions = [fromParticipants: number, rounds: number, cut: number][];

export interface Ruleset {
  /** A proper name, which is the same in every language. */
  name?: string;
  tableSizes: number[];
  scoring: (tableSize: number) => Scoring;
  /** Names from `formulas`, the most important first. */
  tiebreakers: string[];
  formulas: Record<string, Tiebreaker>;
  /**
   * How many of the first tiebreakers follow from who won, drew and lost, whatever the score. The
   * cut outlook proves places by these: too few make it cautious, and too many wrong.
   */
  outcomeTiebreakers: number;
  /** Of exactly two who end the Swiss level in everything, the winner of their Match ranks first. */
  headToHead: boolean;
  /** Game scores matter, so a Match is best of three by default. */
  countsGames: boolean;
  /** The points scored in a Game matter. */
  countsScores: boolean;
  /** What becomes of those who do not fill a pod. */
  remainder: 'byes' | 'smaller-tables';
  /** The pairing says who plays first, and evens that out. */
  assignsPlayDraw: boolean;
  /** The usual Swiss Rounds and size of cut. For pods they are written for four Seats. */
  suggestions: Suggestions;
  /** Played after time is called, where the rulebook says how many. */
  extraTurns?: number;
}
