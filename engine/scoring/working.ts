/**
 * A working records how a figure came about, as data. Participants go by id, and Rounds count from
 * 1.
 */
import type { ParticipantId } from '../play.ts';

/** The figure is `part / whole` (0 if `whole` is 0), raised to `floor` and held to `cap`. */
export interface ShareWorking {
  method: 'share';
  unit: 'match-points' | 'game-points' | 'matches' | 'not-lost';
  part: number;
  whole: number;
  floor: number;
  cap?: number;
}

export type MeanTerm =
  | { source: 'opponent'; id: ParticipantId; value: number; working?: Working }
  /** This term stands for an opponent whom the Ruleset makes up. */
  | { source: 'bye' | 'empty-seat' | 'assigned-loss'; value: number };

/** The figure is the mean of the terms' values, or `otherwise` if there are no terms. */
export interface MeanWorking {
  method: 'mean';
  terms: MeanTerm[];
  otherwise: number;
  /** The values are as they stood after this Round, the Participant's last. */
  frozenAfter?: number;
  /** `repeats` counts the repeat meetings that the Ruleset leaves out. */
  repeats?: number;
}

/** The figure is the sum of the parts over the sum of the wholes, cut off after the thousandths. */
export interface PooledWorking {
  method: 'pooled';
  /** `of` says whose points a term holds: the opponent's, or those of that opponent's opponents. */
  of: 'opponents' | 'their-opponents';
  terms: { id: ParticipantId; part: number; whole: number }[];
}

export interface SumWorking {
  method: 'sum';
  /** Only the Rounds that add something have a term. */
  terms: { round: number; value: number }[];
}

export type Working = ShareWorking | MeanWorking | PooledWorking | SumWorking;

/**
 * A formula that is given this list writes each Participant's working into it. Ranking passes none.
 */
export type Workings = (Working | undefined)[];
