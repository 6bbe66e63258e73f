import { column } from '../columns.ts';
import type { Column, Scoresheets, Tiebreaker } from './ruleset.ts';
import { opponentsOf, opponentTerms, phantomTerms } from './terms.ts';
import { each, matchWinRate, opponentSum, roundSum, share } from './tiebreakers.ts';
import type { Workings } from './working.ts';

/**
 * As on TopDeck, an opponent met twice counts once, and a Bye counts as a table of opponents at the
 * floor.
 */
export const distinctOpponentWinRate: Tiebreaker = (sheets, workings) => {
  const { opponents, opponentCounts, opponentStride, byes, record } = sheets;
  const { floor } = sheets.scoring;
  const theirs = workings && [];
  const rates = matchWinRate(sheets, theirs);
  const countedFor = column(Int32Array, sheets.size).fill(-1);
  return each(sheets, (p) => {
    const phantoms = byes[p]! * (record.tableSize - 1);
    const counted: number[] | undefined = workings && [];
    let count = phantoms;
    let sum = count * floor;
    for (let i = 0; i < opponentCounts[p]!; i++) {
      const opponent = opponents[p * opponentStride + i]!;
      if (countedFor[opponent] === p) continue;
      countedFor[opponent] = p;
      sum += rates[opponent]!;
      count++;
      counted?.push(opponent);
    }
    if (workings && counted) {
      const terms = [
        ...opponentTerms(sheets, counted, rates, theirs),
        ...phantomTerms('bye', phantoms, floor),
      ];
      const repeats = opponentCounts[p]! - counted.length;
      workings[p] = { method: 'mean', terms, otherwise: floor, ...(repeats > 0 && { repeats }) };
    }
    return count === 0 ? floor : sum / count;
  });
};

/**
 * Returns the share of the possible points that was won in Matches, without Byes, as the Addendum
 * counts it.
 */
function playedShare(sheets: Scoresheets, floor: number, workings?: Workings): Column {
  const { points, rounds, byes, scoring } = sheets;
  return each(sheets, (p) =>
    share(
      p,
      'match-points',
      points[p]! - scoring.bye * byes[p]!,
      scoring.win * (rounds[p]! - byes[p]!),
      floor,
      workings,
    ),
  );
}

export const playedWinRate: Tiebreaker = (sheets, workings) => playedShare(sheets, 0, workings);

/**
 * Under the Addendum, each empty Seat at a smaller table counts as an opponent who never scored.
 */
function meanWithEmptySeats(
  sheets: Scoresheets,
  figures: Column,
  emptySeat: number,
  workings?: Workings,
  theirs?: Workings,
): Column {
  const { tableSizes, opponentCounts, record } = sheets;
  const emptySeats = roundSum(sheets, (cell) =>
    tableSizes[cell] === 0 ? 0 : Math.max(0, record.tableSize - tableSizes[cell]!),
  );
  return each(sheets, (p) => {
    if (workings) {
      const terms = [
        ...opponentTerms(sheets, opponentsOf(sheets, p), figures, theirs),
        ...phantomTerms('empty-seat', emptySeats[p]!, emptySeat),
      ];
      workings[p] = { method: 'mean', terms, otherwise: emptySeat };
    }
    const count = opponentCounts[p]! + emptySeats[p]!;
    if (count === 0) return emptySeat;
    return (opponentSum(sheets, p, figures) + emptySeats[p]! * emptySeat) / count;
  });
}

export const opponentMatchPoints: Tiebreaker = (sheets, workings) =>
  meanWithEmptySeats(sheets, sheets.points, 0, workings);

export const opponentPlayedWinRate: Tiebreaker = (sheets, workings) => {
  const { floor } = sheets.scoring;
  const theirs = workings && [];
  return meanWithEmptySeats(sheets, playedShare(sheets, floor, theirs), floor, workings, theirs);
};
