// Rounds travel as JSON tuples with numbers for ids, because a whole hall reconnects at once.
import { REPORT_STATUSES, type MatchView, type RoundView } from './view.ts';

type RareFields = Pick<MatchView, 'draws' | 'forfeits' | 'scores' | 'objection'>;
type ReportTuple = [] | [wins: number[], status: number, by: number, rare?: RareFields];
type MatchTuple = [table: number, seats: number[], ...report: ReportTuple];

function reportTuple({ wins, status, by, ...match }: MatchView): ReportTuple {
  if (!wins || !status) return [];
  const { draws, forfeits, scores, objection } = match;
  const usual = [wins, REPORT_STATUSES.indexOf(status), Number(by ?? 0)] as const;
  const hasRare = draws ?? forfeits ?? scores ?? objection;
  return hasRare ? [...usual, { draws, forfeits, scores, objection }] : [...usual];
}

function matchOf(table: number, seats: string[], report: ReportTuple): MatchView {
  if (report.length === 0) return { table, seats };
  const [wins, status, by, rare] = report;
  const match: MatchView = { table, seats, wins, status: REPORT_STATUSES[status], ...rare };
  if (by) match.by = String(by);
  return match;
}

export const packReport = (match: MatchView): string => JSON.stringify(reportTuple(match));

export const withPackedReport = ({ table, seats }: MatchView, packed: string): MatchView =>
  matchOf(table, seats, JSON.parse(packed) as ReportTuple);

export function packRound(round: RoundView): string {
  const matches = round.matches.map((match): MatchTuple => [
    match.table,
    match.seats.map(Number),
    ...reportTuple(match),
  ]);
  return JSON.stringify({ ...round, matches });
}

export function unpackRound(packed: string): RoundView {
  const round = JSON.parse(packed) as Omit<RoundView, 'matches'> & { matches: MatchTuple[] };
  const matches = round.matches.map(([table, seats, ...report]) =>
    matchOf(table, seats.map(String), report),
  );
  return { ...round, matches };
}
