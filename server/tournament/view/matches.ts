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

/** An Organizer's Result names no reporter, so a final one that does came by itself, from that one's Drop or Match Loss. */
export const isForfeitByDrop = ({ status, by }: Partial<Report>): boolean =>
  status === 'final' && by !== undefined;

/**
 * Tells whether a Match has a Result that somebody gave. A forfeit that follows from a Drop comes
 * by itself.
 */
export const hasOwnResult = (match: Partial<Report>): boolean =>
  match.wins !== undefined && !isForfeitByDrop(match);
