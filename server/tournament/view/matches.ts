import type { ParticipantId } from '../../../engine/index.ts';
import type { MatchView, Report } from '../../protocol/view.ts';

export interface Seated {
  seats: ParticipantId[];
}

/** Returns the same key for a Match whichever Seats its players have. */
export const playersOf = ({ seats }: Seated): string => seats.toSorted().join();

export const byTable = <Match extends { table: number }>(matches: Match[]): Match[] =>
  matches.toSorted((a, b) => a.table - b.table);

const REPORTED: (keyof Report)[] = [
  ...(['wins', 'draws', 'forfeits', 'scores'] as const),
  ...(['status', 'by', 'objection'] as const),
];

export function without(
  match: MatchView,
  ...keys: Exclude<keyof MatchView, 'id' | 'table' | 'seats'>[]
): MatchView {
  const rest = { ...match };
  for (const key of keys) delete rest[key];
  return rest;
}

export const unreported = (match: MatchView): MatchView => without(match, ...REPORTED);

/**
 * Tells whether a Result came by itself, from a Drop or a Match Loss. It is the only final Result
 * that names a reporter.
 */
export const isAutomaticForfeit = ({ status, by }: Partial<Report>): boolean =>
  status === 'final' && by !== undefined;

/** Tells whether a Match has a Result that somebody gave. */
export const hasOwnResult = (match: Partial<Report>): boolean =>
  match.wins !== undefined && !isAutomaticForfeit(match);
