import { setImmediate as nextTurn } from 'node:timers/promises';
import { outcome, rulesets, type ParticipantId } from '../../engine/index.ts';
import { displayNames } from '../tournament/view/names.ts';
import type { MatchView, TournamentView } from '../protocol/view.ts';
import { phaseAt } from '../tournament/view/plan.ts';
import { csvHeader, csvRows, type Cell } from './csv.ts';

/** A Line is a Match, a Bye or an assigned loss. */
interface Line extends Partial<MatchView> {
  seats: ParticipantId[];
  result: string;
  winner?: ParticipantId;
}

type Column = [name: string, cell: (line: Line) => Cell];

function lineOf(match: MatchView): Line {
  const outcomes = outcome(match);
  const winner = match.seats[outcomes?.indexOf('win') ?? -1];
  const noWinner = outcomes?.includes('draw') ? 'draw' : 'all lose';
  return { result: !outcomes ? 'open' : winner ? 'win' : noWinner, winner, ...match };
}

function columnsOf({ rounds, participants, settings }: TournamentView): Column[] {
  const names = displayNames(participants);
  const nameOf = (id?: ParticipantId): Cell => id && (names.get(id) ?? id);
  const mostSeats = rounds
    .flatMap(({ matches }) => matches)
    .reduce((most, { seats }) => Math.max(most, seats.length), settings.tableSize);
  // Each figure has its own column: a spreadsheet would read "2-1" as a date.
  const perSeat = (name: string, cell: (line: Line, seat: number) => Cell): Column[] =>
    Array.from({ length: mostSeats }, (_, seat) => [
      `${name}${seat + 1}`,
      (line) => (seat < line.seats.length ? cell(line, seat) : undefined),
    ]);
  const scored = perSeat('score', ({ wins, scores }, seat) => wins && (scores?.[seat] ?? 0));
  return [
    ['table', ({ table }) => table],
    ...perSeat('player', ({ seats }, seat) => nameOf(seats[seat])),
    ['result', ({ result }) => result],
    ['winner', ({ winner }) => nameOf(winner)],
    ...perSeat('wins', ({ wins }, seat) => wins?.[seat]),
    ['draws', ({ wins, draws = 0 }) => wins && draws],
    ...(rulesets[settings.ruleset].countsScores ? scored : []),
    ['forfeits', ({ forfeits }) => forfeits?.map(nameOf).join(' / ')],
    ['status', ({ status }) => status],
  ];
}

/**
 * Yields a row for each Match, Bye and assigned loss. Other requests are served between two Rounds.
 */
export async function* matchesCsv(view: TournamentView): AsyncGenerator<string> {
  const columns = columnsOf(view);
  yield csvHeader(['round', 'stage', ...columns.map(([name]) => name)]);
  for (const [index, { phase, stage, matches, byes, losses = [] }] of view.rounds.entries()) {
    const lines = [
      ...matches.map(lineOf),
      ...byes.map((id) => ({ seats: [id], result: 'bye' })),
      ...losses.map((id) => ({ seats: [id], result: 'assigned loss' })),
    ];
    const when: Cell[] = [index + 1, stage === 'cut' ? stage : phaseAt(view, phase).system];
    yield csvRows(lines.map((line) => when.concat(columns.map(([, cell]) => cell(line)))));
    await nextTurn();
  }
}
