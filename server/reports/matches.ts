import { outcome, rulesets, type ParticipantId } from '../../engine/index.ts';
import { displayNames } from '../protocol/names.ts';
import type { MatchView, TournamentView } from '../protocol/view.ts';
import { csvOf } from './csv.ts';

type Row = Record<string, string | number | undefined>;

// Each figure has its own column: a spreadsheet would read "2-1" as a date.
const perSeat = (column: string, values: Row[string][] = []): Row =>
  Object.fromEntries(values.map((value, seat) => [`${column}${seat + 1}`, value]));

function matchRow(match: MatchView, nameOf: (id: ParticipantId) => string): Row {
  const { table, seats, wins, draws = 0, forfeits, scores, status } = match;
  const outcomes = outcome(match);
  const winner = seats[outcomes?.indexOf('win') ?? -1];
  const noWinner = outcomes?.includes('draw') ? 'draw' : 'all lose';
  return {
    table,
    ...perSeat('player', seats.map(nameOf)),
    result: !outcomes ? 'open' : winner ? 'win' : noWinner,
    winner: winner && nameOf(winner),
    ...perSeat('wins', wins),
    draws: wins && draws,
    ...perSeat('score', wins && (scores ?? seats.map(() => 0))),
    forfeits: forfeits?.map(nameOf).join(' / '),
    status,
  };
}

/** A row for each Match, Bye and assigned loss of the started Rounds. */
export function matchesCsv({ rounds, participants, settings }: TournamentView): string {
  const names = displayNames(participants);
  const nameOf = (id: ParticipantId): string => names.get(id) ?? id;
  const rows = rounds.flatMap(({ stage, matches, byes, losses = [] }, index) =>
    [
      ...matches.map((match) => matchRow(match, nameOf)),
      ...byes.map((id) => ({ player1: nameOf(id), result: 'bye' })),
      ...losses.map((id) => ({ player1: nameOf(id), result: 'assigned loss' })),
    ].map((row) => ({
      round: index + 1,
      stage: stage === 'cut' ? stage : settings.system,
      ...row,
    })),
  );

  const seats = rounds
    .flatMap(({ matches }) => matches)
    .reduce((most, match) => Math.max(most, match.seats.length), settings.tableSize);
  const numbered = (column: string): string[] =>
    Array.from({ length: seats }, (_, seat) => `${column}${seat + 1}`);
  const scores = rulesets[settings.ruleset].countsScores ? numbered('score') : [];
  const who = ['round', 'stage', 'table', ...numbered('player')];
  const how = ['result', 'winner', ...numbered('wins'), 'draws', ...scores, 'forfeits', 'status'];
  return csvOf([...who, ...how], rows);
}
