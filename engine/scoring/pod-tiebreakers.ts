import { column } from '../columns.ts';
import type { Column, Scoresheets, Tiebreaker } from './ruleset.ts';
import { each, matchWinRate, opponentSum, ratio, roundSum } from './tiebreakers.ts';

/** TopDeck: somebody met twice counts once, and a Bye is a table of opponents at the floor. */
export const distinctOpponentWinRate: Tiebreaker = (sheets) => {
  const { opponents, opponentCounts, opponentStride, byes, record } = sheets;
  const { floor } = sheets.scoring;
  const rates = matchWinRate(sheets);
  const countedFor = column(Int32Array, sheets.size).fill(-1);
  return each(sheets, (p) => {
    let count = byes[p]! * (record.tableSize - 1);
    let sum = count * floor;
    for (let i = 0; i < opponentCounts[p]!; i++) {
      const opponent = opponents[p * opponentStride + i]!;
      if (countedFor[opponent] === p) continue;
      countedFor[opponent] = p;
      sum += rates[opponent]!;
      count++;
    }
    return count === 0 ? floor : sum / count;
  });
};

/** Addendum: the share of the possible points at the table, with no floor. */
export const playedWinRate: Tiebreaker = (sheets) => {
  const { points, rounds, byes, scoring } = sheets;
  return each(sheets, (p) =>
    ratio(points[p]! - scoring.bye * byes[p]!, scoring.win * (rounds[p]! - byes[p]!)),
  );
};

/** Addendum: each empty Seat at a smaller table is an opponent who never scored. */
function meanWithEmptySeats(sheets: Scoresheets, figures: Column, emptySeat: number): Column {
  const { tableSizes, opponentCounts, record } = sheets;
  const emptySeats = roundSum(sheets, (cell) =>
    tableSizes[cell] === 0 ? 0 : Math.max(0, record.tableSize - tableSizes[cell]!),
  );
  return each(sheets, (p) => {
    const count = opponentCounts[p]! + emptySeats[p]!;
    if (count === 0) return emptySeat;
    return (opponentSum(sheets, p, figures) + emptySeats[p]! * emptySeat) / count;
  });
}

export const opponentMatchPoints: Tiebreaker = (sheets) =>
  meanWithEmptySeats(sheets, sheets.points, 0);

export const opponentPlayedWinRate: Tiebreaker = (sheets) => {
  const { floor } = sheets.scoring;
  const rates = playedWinRate(sheets);
  return meanWithEmptySeats(
    sheets,
    each(sheets, (p) => Math.max(floor, rates[p]!)),
    floor,
  );
};
