import { column } from '../columns.ts';
import { Entry, type Column, type Scoresheets, type Tiebreaker } from './ruleset.ts';

/** A column with `figure` of each Participant. */
export function each({ size }: Scoresheets, figure: (participant: number) => number): Column {
  const figures = column(Float64Array, size);
  for (let p = 0; p < size; p++) figures[p] = figure(p);
  return figures;
}

export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** The sum of `figures` over a Participant's opponents, one entry per meeting. */
export function opponentSum(sheets: Scoresheets, p: number, figures: Column): number {
  const { opponents } = sheets;
  const start = p * sheets.opponentStride;
  const end = start + sheets.opponentCounts[p]!;
  let sum = 0;
  for (let at = start; at < end; at++) sum += figures[opponents[at]!]!;
  return sum;
}

/** The mean of another figure over the opponents; the floor with none. */
export function opponentMean(figure: Tiebreaker): Tiebreaker {
  return (sheets) => {
    const figures = figure(sheets);
    return each(sheets, (p) => {
      const count = sheets.opponentCounts[p]!;
      return count === 0 ? sheets.scoring.floor : opponentSum(sheets, p, figures) / count;
    });
  };
}

/** The share of the possible Match points, Byes included, raised to the floor. */
export const matchWinRate: Tiebreaker = (sheets) => {
  const { points, rounds, scoring } = sheets;
  return each(sheets, (p) => Math.max(scoring.floor, ratio(points[p]!, scoring.win * rounds[p]!)));
};

/** Games score as Matches do, and a Bye is two Games won. */
export const gameWinRate: Tiebreaker = (sheets) => {
  const { games, gamesWon, gamesDrawn, byes } = sheets;
  const { win, draw, floor } = sheets.scoring;
  return each(sheets, (p) => {
    const gamePoints = win * (gamesWon[p]! + 2 * byes[p]!) + draw * gamesDrawn[p]!;
    return Math.max(floor, ratio(gamePoints, win * (games[p]! + 2 * byes[p]!)));
  });
};

export const pointsScored: Tiebreaker = (sheets) => sheets.scored;

/** The sum over a Participant's Rounds of `term`, which gets the cell and the Round from 0. */
export function roundSum(
  sheets: Scoresheets,
  term: (cell: number, round: number) => number,
): Column {
  const roundCount = sheets.record.rounds.length;
  return each(sheets, (p) => {
    let sum = 0;
    for (let r = 0; r < roundCount; r++) sum += term(r * sheets.size + p, r);
    return sum;
  });
}

export const winsAgainstThePlay: Tiebreaker = (sheets) =>
  roundSum(sheets, (cell) =>
    sheets.entries[cell] === Entry.win && sheets.seats[cell] === 1 ? 1 : 0,
  );
