// Rounds travel as JSON tuples with numbers for ids, because a whole hall reconnects at once.
import { REPORT_STATUSES, type MatchView } from './view.ts';

type MatchTuple = [table: number, seats: number[], report: string];

/** Of packed digits, and of the indexes that reports are synced under. */
export const RADIX = 36;
const STATUSES = REPORT_STATUSES.length;

/**
 * Empty while unreported. The usual report is a digit for each Seat's Games, and one more for its
 * status and the reporter's Seat, as in "214". Any other is JSON.
 */
function packReport(match: MatchView): string {
  const { seats, wins, status, by, draws, forfeits, scores, objection } = match;
  if (!wins || !status) return '';
  const isRare = (draws ?? forfeits ?? scores ?? objection) !== undefined;
  if (isRare || wins.some((games) => games >= RADIX)) {
    return JSON.stringify({ wins, status, by, draws, forfeits, scores, objection });
  }
  const state = REPORT_STATUSES.indexOf(status) + STATUSES * (seats.indexOf(by ?? '') + 1);
  return [...wins, state].map((digit) => digit.toString(RADIX)).join('');
}

function withReport({ table, seats }: MatchView, packed: string): MatchView {
  if (!packed) return { table, seats };
  if (packed.startsWith('{')) return { table, seats, ...JSON.parse(packed) };
  const wins = [...packed].map((digit) => parseInt(digit, RADIX));
  const state = wins.pop() ?? 0;
  const by = seats[Math.floor(state / STATUSES) - 1];
  return { table, seats, wins, status: REPORT_STATUSES[state % STATUSES], ...(by && { by }) };
}

const tupleOf = (match: MatchView): MatchTuple => [
  match.table,
  match.seats.map(Number),
  packReport(match),
];

const matchOf = ([table, seats, report]: MatchTuple): MatchView =>
  withReport({ table, seats: seats.map(String) }, report);

export const isReseating = (change = ''): boolean => change.startsWith('[');

/** What takes the place of a packed Match: its report, or all of it once it is seated otherwise. */
export const packChange = (match: MatchView, isReseated: boolean): string =>
  isReseated ? JSON.stringify(tupleOf(match)) : packReport(match);

export const withChange = (match: MatchView, change: string): MatchView =>
  isReseating(change) ? matchOf(JSON.parse(change)) : withReport(match, change);

export const packMatches = (matches: MatchView[]): string => JSON.stringify(matches.map(tupleOf));

export const unpackMatches = (packed: string): MatchView[] =>
  (JSON.parse(packed) as MatchTuple[]).map(matchOf);
