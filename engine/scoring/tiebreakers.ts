import { column } from '../columns.ts';
import { RoundOutcome, type Column, type Scoresheets, type Tiebreaker } from './ruleset.ts';
import { opponentsOf, opponentTerms } from './terms.ts';
import type { ShareWorking, SumWorking, Workings } from './working.ts';

/** Returns a Column with the `figure` of each Participant. */
export function each({ size }: Scoresheets, figure: (participant: number) => number): Column {
  const figures = column(Float64Array, size);
  for (let p = 0; p < size; p++) figures[p] = figure(p);
  return figures;
}

export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** Returns a Participant's `part` of `whole`, raised to the floor. */
export function share(
  p: number,
  unit: ShareWorking['unit'],
  part: number,
  whole: number,
  floor: number,
  workings?: Workings,
): number {
  if (workings) workings[p] = { method: 'share', unit, part, whole, floor };
  return Math.max(floor, ratio(part, whole));
}

/** Returns the sum of `figures` over a Participant's opponents, one entry per meeting. */
export function opponentSum(sheets: Scoresheets, p: number, figures: Column): number {
  const { opponents } = sheets;
  const start = p * sheets.opponentStride;
  const end = start + sheets.opponentCounts[p]!;
  let sum = 0;
  for (let at = start; at < end; at++) sum += figures[opponents[at]!]!;
  return sum;
}

/**
 * Makes a tiebreaker that averages another figure over the opponents, or gives the floor if there
 * are none.
 */
export function opponentMean(figure: Tiebreaker): Tiebreaker {
  return (sheets, workings) => {
    const theirs = workings && [];
    const figures = figure(sheets, theirs);
    return each(sheets, (p) => {
      if (workings) {
        const terms = opponentTerms(sheets, opponentsOf(sheets, p), figures, theirs);
        workings[p] = { method: 'mean', terms, otherwise: sheets.scoring.floor };
      }
      const count = sheets.opponentCounts[p]!;
      return count === 0 ? sheets.scoring.floor : opponentSum(sheets, p, figures) / count;
    });
  };
}

/** Returns the share of the possible Match points, Byes included, raised to the floor. */
export const matchWinRate: Tiebreaker = (sheets, workings) => {
  const { points, rounds, scoring } = sheets;
  return each(sheets, (p) =>
    share(p, 'match-points', points[p]!, scoring.win * rounds[p]!, scoring.floor, workings),
  );
};

/** Games score as Matches do, and a Bye is two Games won. */
export const gameWinRate: Tiebreaker = (sheets, workings) => {
  const { games, gamesWon, gamesDrawn, byes } = sheets;
  const { win, draw, floor } = sheets.scoring;
  return each(sheets, (p) => {
    const gamePoints = win * (gamesWon[p]! + 2 * byes[p]!) + draw * gamesDrawn[p]!;
    return share(p, 'game-points', gamePoints, win * (games[p]! + 2 * byes[p]!), floor, workings);
  });
};

function scoresByRound({ record, size }: Scoresheets): (cell: number) => number {
  const byRound = record.rounds.map(
    ({ matches }) =>
      new Map(
        matches.flatMap(({ seats, wins, scores }) =>
          wins && scores ? seats.map((id, seat) => [id, scores[seat]!]) : [],
        ),
      ),
  );
  return (cell) => byRound[Math.floor(cell / size)]!.get(record.participants[cell % size]!.id) ?? 0;
}

/** The Scoresheets hold the total, which is all that ranking needs. */
export const pointsScored: Tiebreaker = (sheets, workings) => {
  if (workings) roundSum(sheets, scoresByRound(sheets), workings);
  return sheets.scored;
};

/**
 * Returns the sum over a Participant's Rounds of `term`, which gets the cell and the Round from 0.
 */
export function roundSum(
  sheets: Scoresheets,
  term: (cell: number, round: number) => number,
  workings?: Workings,
): Column {
  const roundCount = sheets.record.rounds.length;
  return each(sheets, (p) => {
    let sum = 0;
    const terms: SumWorking['terms'] | undefined = workings && [];
    for (let r = 0; r < roundCount; r++) {
      const value = term(r * sheets.size + p, r);
      if (terms && value !== 0) terms.push({ round: r + 1, value });
      sum += value;
    }
    if (workings && terms) workings[p] = { method: 'sum', terms };
    return sum;
  });
}

export const winsAgainstThePlay: Tiebreaker = (sheets, workings) =>
  roundSum(
    sheets,
    (cell) => (sheets.outcomes[cell] === RoundOutcome.win && sheets.seats[cell] === 1 ? 1 : 0),
    workings,
  );
