import { Entry, type Column, type Scoresheets, type Tiebreaker } from './ruleset.ts';
import { each, opponentSum, ratio, roundSum } from './tiebreakers.ts';

function overOpponents(sheets: Scoresheets, column: Column): Column {
  return each(sheets, (p) => opponentSum(sheets, p, column));
}

/** Konami pools points and Rounds instead of averaging rates, and ranks on whole thousandths. */
function pooled(sheets: Scoresheets, points: Column, rounds: Column): Column {
  const { win } = sheets.scoring;
  return each(sheets, (p) => {
    const possible = win * opponentSum(sheets, p, rounds);
    return Math.floor(ratio(1000 * opponentSum(sheets, p, points), possible)) / 1000;
  });
}

export const pooledOpponentWinRate: Tiebreaker = (sheets) =>
  pooled(sheets, sheets.points, sheets.rounds);

export const pooledOpponentOpponentWinRate: Tiebreaker = (sheets) =>
  pooled(sheets, overOpponents(sheets, sheets.points), overOpponents(sheets, sheets.rounds));

/** A later loss ranks higher: it came against stronger opponents. */
export const lossSquares: Tiebreaker = (sheets) =>
  roundSum(sheets, (cell, round) => {
    const entry = sheets.entries[cell];
    return entry === Entry.loss || entry === Entry.assignedLoss ? (round + 1) ** 2 : 0;
  });
