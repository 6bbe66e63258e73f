// Rounds travel as JSON tuples with numbers for ids, because a whole hall reconnects at once.
import { REPORT_STATUSES, type MatchView } from './view.ts';

type MatchTuple = [id: number, table: number, seats: number[], report: string];

/** Packed digits use this radix, and so do the indexes that reports are synced under. */
export const RADIX = 36;
const STATUSES = REPORT_STATUSES.length;

/**
 * The text is empty while the Match is unreported. The usual report is a digit for each Seat's
 * Games, and one more for its status and the reporter's Seat, as in "214". Any other is JSON.
 */
function packReport(match: MatchView): string {
  const { id, table, seats, wins, status, by, ...rare } = match;
  if (Object.values(rare).some((value) => value !== undefined) || wins?.some((won) => won >= RADIX))
    return JSON.stringify({ wins, status, by, ...rare });
  if (!wins || !status) return '';
  const state = REPORT_STATUSES.indexOf(status) + STATUSES * (seats.indexOf(by ?? '') + 1);
  return [...wins, state].map((digit) => digit.toString(RADIX)).join('');
}

function withReport({ id, table, seats }: MatchView, packed: string): MatchView {
  if (!packed) return { id, table, seats };
  if (packed.startsWith('{')) return { id, table, seats, ...JSON.parse(packed) };
  const wins = [...packed].map((digit) => parseInt(digit, RADIX));
  const state = wins.pop() ?? 0;
  const by = seats[Math.floor(state / STATUSES) - 1];
  return { id, table, seats, wins, status: REPORT_STATUSES[state % STATUSES], ...(by && { by }) };
}

const tupleOf = (match: MatchView): MatchTuple => [
  match.id,
  match.table,
  match.seats.map(Number),
  packReport(match),
];

const matchOf = ([id, table, seats, report]: MatchTuple): MatchView =>
  withReport({ id, table, seats: seats.map(String) }, report);

export const isReseating = (change = ''): boolean => change.startsWith('[');

/** Packs a change to a Match: its report, or the whole Match once it is seated differently. */
export const packChange = (match: MatchView, isReseated: boolean): string =>
  isReseated ? JSON.stringify(tupleOf(match)) : packReport(match);

export const withChange = (match: MatchView, change: string): MatchView =>
  isReseating(change) ? matchOf(JSON.parse(change)) : withReport(match, change);

export const packMatches = (matches: MatchView[]): string => JSON.stringify(matches.map(tupleOf));

export const unpackMatches = (packed: string): MatchView[] =>
  (JSON.parse(packed) as MatchTuple[]).map(matchOf);
