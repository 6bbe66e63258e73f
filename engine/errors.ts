import type { ParticipantId } from './play.ts';

export type EngineErrorCode =
  | 'invalid-record'
  | 'unknown-participant'
  | 'duplicate-participant'
  | 'invalid-result'
  | 'invalid-argument'
  | 'unreported-round'
  | 'undecided-match'
  | 'tournament-finished';

/**
 * A Location says where in the record the fault is. Rounds and tables count from 1, and a cut's
 * Rounds count from the start of the cut.
 */
export interface Location {
  cut?: boolean;
  round?: number;
  table?: number;
  participant?: ParticipantId;
}

function located(problem: string, { cut, round, table }: Location): string {
  const parts: string[] = [];
  if (round !== undefined) parts.push(`${cut ? 'Cut Round' : 'Round'} ${round}`);
  if (table !== undefined) parts.push(`table ${table}`);
  return parts.length > 0 ? `${parts.join(', ')}: ${problem}` : problem;
}

export abstract class EngineError extends Error {
  abstract readonly code: EngineErrorCode;
  readonly where: Location;

  constructor(problem: string, where: Location = {}) {
    super(located(problem, where));
    this.where = where;
  }
}

/** The record is broken. The subclasses of this error name the common ways. */
export class InvalidRecordError extends EngineError {
  override name = 'InvalidRecordError';
  readonly code: EngineErrorCode = 'invalid-record';
}

export class UnknownParticipantError extends InvalidRecordError {
  override name = 'UnknownParticipantError';
  override readonly code = 'unknown-participant';
}

export class DuplicateParticipantError extends InvalidRecordError {
  override name = 'DuplicateParticipantError';
  override readonly code = 'duplicate-participant';
}

export class InvalidResultError extends InvalidRecordError {
  override name = 'InvalidResultError';
  override readonly code = 'invalid-result';
}

/** The record is sound, but something passed beside it is not. */
export class InvalidArgumentError extends EngineError {
  override name = 'InvalidArgumentError';
  readonly code = 'invalid-argument';
}

export class UnreportedRoundError extends EngineError {
  override name = 'UnreportedRoundError';
  readonly code = 'unreported-round';
}

/** A one-on-one elimination Match was drawn, so nobody can advance from it. */
export class UndecidedMatchError extends EngineError {
  override name = 'UndecidedMatchError';
  readonly code = 'undecided-match';
}

export class TournamentFinishedError extends EngineError {
  override name = 'TournamentFinishedError';
  readonly code = 'tournament-finished';
}

/** Formats a value from a record for an error message: quoted, on one line, and short. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return value === undefined ? 'missing' : String(value);
  return JSON.stringify(value.length > 100 ? `${value.slice(0, 100)}…` : value);
}
