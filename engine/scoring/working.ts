/** How a figure came about, as data. Participants go by id, and Rounds count from 1. */
import type { ParticipantId } from '../play.ts';

/** `part / whole` (0 where `whole` is), raised to `floor` and held to `cap`. */
export interface ShareWorking {
  method: 'share';
  unit: 'match-points' | 'game-points' | 'matches';
  part: number;
  whole: number;
  floor: number;
  cap?: number;
}

export type MeanTerm =
  | { source: 'opponent'; id: ParticipantId; value: number; working?: Working }
  /** An opponent whom the Ruleset makes up. */
  | { source: 'bye' | 'empty-seat' | 'assigned-loss'; value: number };

/** The mean of the terms' values; `otherwise` with none. */
export interface MeanWorking {
  method: 'mean';
  terms: MeanTerm[];
  otherwise: number;
  /** The values are as they stood after this Round, the Participant's last. */
  frozenAfter?: number;
  /** Second meetings, where the Ruleset leaves them out. */
  repeats?: number;
}

/** All parts over all wholes, cut off after the thousandths. */
export interface PooledWorking {
  method: 'pooled';
  /** Whose points a term holds: the opponent's, or those of that opponent's opponents. */
  of: 'opponents' | 'their-opponents';
  terms: { id: ParticipantId; part: number; whole: number }[];
}

export interface SumWorking {
  method: 'sum';
  /** The Rounds that add something. */
  terms: { round: number; value: number }[];
}

export type Working = ShareWorking | MeanWorking | PooledWorking | SumWorking;

/** A formula that is given one writes each Participant's working into it. Ranking gives none. */
export type Workings = (Working | undefined)[];
