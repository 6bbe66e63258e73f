import type { Play } from '../play.ts';
import type { Workings } from './working.ts';

/** A Column holds one figure for each Participant, in the order of the record's list. */
export type Column = ArrayLike<number>;

export interface Scoring {
  win: number;
  draw: number;
  loss: number;
  bye: number;
  /** A win rate counts as at least this much, so that a winless opponent sinks nobody. */
  floor: number;
}

/** These codes say what a Participant did in one Round. */
export const RoundOutcome = {
  none: 0,
  unreported: 1,
  win: 2,
  draw: 3,
  loss: 4,
  bye: 5,
  assignedLoss: 6,
} as const;

/**
 * The Scoresheets add up the Rounds before any cut. Participants go by their place in the record's
 * list.
 */
export interface Scoresheets {
  record: Play;
  scoring: Scoring;
  /** `size` is the number of Participants. */
  size: number;
  points: Column;
  /** `rounds` counts reported Matches, Byes and assigned losses. */
  rounds: Column;
  /** `wins` counts the Matches won, without Byes. */
  wins: Column;
  draws: Column;
  byes: Column;
  /** `games` counts the Games played at the table, so Byes add none. */
  games: Column;
  gamesWon: Column;
  gamesDrawn: Column;
  scored: Column;
  /**
   * These three hold the `RoundOutcome`, and a reported Match's Seat (from 0) and size, each at
   * `round * size + participant`.
   */
  outcomes: Column;
  seats: Column;
  tableSizes: Column;
  /**
   * `opponents` has one entry per meeting, oldest first. Those of `p` start at `p * opponentStride`
   * and number `opponentCounts[p]`.
   */
  opponents: Column;
  opponentCounts: Column;
  opponentStride: number;
}

/** Works out one figure for everybody. Higher ranks first. */
export type Tiebreaker = (sheets: Scoresheets, workings?: Workings) => Column;

/**
 * The largest field comes first. A field below the last row plays until one Participant is
 * unbeaten.
 */
export type Suggestions = [fromParticipants: number, rounds: number, cut: number][];

export interface Ruleset {
  /** The name is a proper name, which is the same in every language. */
  name?: string;
  tableSizes: number[];
  scoring: (tableSize: number) => Scoring;
  /** `tiebreakers` lists names from `formulas`, the most important first. */
  tiebreakers: string[];
  formulas: Record<string, Tiebreaker>;
  /**
   * `outcomeTiebreakers` says how many of the first tiebreakers follow from who won, drew and lost,
   * whatever the score. The cut outlook proves places by these: too few make it cautious, and too
   * many wrong.
   */
  outcomeTiebreakers: number;
  /**
   * If exactly two players end the Swiss level in everything, the winner of their Match ranks
   * first.
   */
  headToHead: boolean;
  /** Game scores matter, so a Match is best of three by default. */
  countsGames: boolean;
  /** The points scored in a Game matter. */
  countsScores: boolean;
  /** `remainder` says what becomes of the players who do not fill a pod. */
  remainder: 'byes' | 'smaller-tables';
  /** The pairing says who plays first, and evens that out. */
  assignsPlayDraw: boolean;
  /**
   * `suggestions` gives the usual Swiss Rounds and size of cut. For pods they are written for four
   * Seats.
   */
  suggestions: Suggestions;
  /** This many turns are played after time is called, if the rulebook gives a number. */
  extraTurns?: number;
}
