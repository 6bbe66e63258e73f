import { RoundOutcome, type Column, type Scoresheets, type Tiebreaker } from './ruleset.ts';
import { idOf, opponentsOf } from './terms.ts';
import { each, opponentSum, ratio, roundSum } from './tiebreakers.ts';
import type { PooledWorking, Workings } from './working.ts';

function overOpponents(sheets: Scoresheets, column: Column): Column {
  return each(sheets, (p) => opponentSum(sheets, p, column));
}

/** Konami pools points and Rounds instead of averaging rates, and ranks on whole thousandths. */
function pooled(
  sheets: Scoresheets,
  points: Column,
  rounds: Column,
  of: PooledWorking['of'],
  workings?: Workings,
): Column {
  const { win } = sheets.scoring;
  const termOf = (o: number): PooledWorking['terms'][number] => ({
    id: idOf(sheets, o),
    part: points[o]!,
    whole: win * rounds[o]!,
  });
  return each(sheets, (p) => {
    if (workings) workings[p] = { method: 'pooled', of, terms: opponentsOf(sheets, p).map(termOf) };
    const possible = win * opponentSum(sheets, p, rounds);
    return Math.floor(ratio(1000 * opponentSum(sheets, p, points), possible)) / 1000;
  });
}

export const pooledOpponentWinRate: Tiebreaker = (sheets, workings) =>
  pooled(sheets, sheets.points, sheets.rounds, 'opponents', workings);

export const pooledOpponentOpponentWinRate: Tiebreaker = (sheets, workings) =>
  pooled(
    sheets,
    overOpponents(sheets, sheets.points),
    overOpponents(sheets, sheets.rounds),
    'their-opponents',
    workings,
  );

/** A later loss ranks higher: it came against stronger opponents. */
export const lossSquares: Tiebreaker = (sheets, workings) =>
  roundSum(
    sheets,
    (cell, round) => {
      const outcome = sheets.outcomes[cell];
      return outcome === RoundOutcome.loss || outcome === RoundOutcome.assignedLoss
        ? (round + 1) ** 2
        : 0;
    },
    workings,
  );
