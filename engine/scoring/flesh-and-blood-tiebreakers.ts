import { RoundOutcome, type Tiebreaker } from './ruleset.ts';
import { each, roundSum, share } from './tiebreakers.ts';

/**
 * The rules compare running totals from the latest Round backwards. Totals move by one point at a
 * time, so weighting each twice as much as the one before gives the same order.
 */
export const cumulativePoints: Tiebreaker = (sheets, workings) => {
  let total = 0;
  return roundSum(
    sheets,
    (cell, round) => {
      const outcome = sheets.outcomes[cell];
      if (round === 0) total = 0;
      if (outcome === RoundOutcome.win || outcome === RoundOutcome.bye) total++;
      return total * 2 ** round;
    },
    workings,
  );
};

/**
 * The rules rank the lower loss rate first, so this gives the share of Matches that were not lost.
 * A Bye is no Match played, and a player with no Match has lost none.
 */
export const notLostRate: Tiebreaker = (sheets, workings) => {
  const { rounds, byes, wins, draws } = sheets;
  return each(sheets, (p) => {
    const played = rounds[p]! - byes[p]!;
    return share(p, 'not-lost', wins[p]! + draws[p]!, played, played === 0 ? 1 : 0, workings);
  });
};
