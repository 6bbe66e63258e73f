import { Entry, type Column, type Scoresheets, type Tiebreaker } from './ruleset.ts';
import { each, ratio } from './tiebreakers.ts';

// Pokémon's figures freeze when a Participant stops playing, so each is taken as of a Round.

const DROPPED_CAP = 0.75;

type AsOf = (participant: number, rounds: number) => number;

interface History {
  /** How many Rounds there were up to the last one that lists the Participant. */
  last: Column;
  /** The mean of a figure over a Participant's opponents, as of a Round or their last one. */
  opponentMean: (figure: AsOf) => AsOf;
  winRate: AsOf;
}

function history(sheets: Scoresheets): History {
  const { record, entries, opponents, opponentRounds, opponentCounts, opponentStride } = sheets;
  const { floor } = sheets.scoring;
  const roundCount = record.rounds.length;
  const last = each(sheets, (p) => {
    let rounds = roundCount;
    while (rounds > 0 && entries[p * roundCount + rounds - 1] === Entry.none) rounds--;
    return rounds;
  });

  // Whoever made the cut finished the Swiss: a Drop after that must not move anybody's figures.
  const inCut = new Set(record.cut?.seeds);
  const winRates = new Float64Array(sheets.size * roundCount);
  const assignedLosses = new Uint16Array(sheets.size * roundCount);
  record.participants.forEach(({ id, dropped }, p) => {
    const cappedFrom = dropped && !inCut.has(id) ? last[p]! : Infinity;
    let won = 0;
    let played = 0;
    let assigned = 0;
    for (let r = 0; r < roundCount; r++) {
      const entry = entries[p * roundCount + r]!;
      if (entry === Entry.assignedLoss) assigned++;
      else if (entry >= Entry.win && entry <= Entry.loss) played++;
      won += entry === Entry.win ? 1 : entry === Entry.draw ? 0.5 : 0;
      const rate = Math.max(floor, ratio(won, played + assigned));
      winRates[r * sheets.size + p] = r + 1 >= cappedFrom ? Math.min(DROPPED_CAP, rate) : rate;
      assignedLosses[p * roundCount + r] = assigned;
    }
  });

  return {
    last,
    winRate: (p, rounds) => winRates[(rounds - 1) * sheets.size + p]!,
    opponentMean: (figure) => (p, asOf) => {
      const rounds = Math.min(asOf, last[p]!);
      if (rounds === 0) return floor;
      let count = assignedLosses[p * roundCount + rounds - 1]!;
      let sum = count * floor;
      const start = p * opponentStride;
      for (let at = start; at < start + opponentCounts[p]! && opponentRounds[at]! < rounds; at++) {
        sum += figure(opponents[at]!, rounds);
        count++;
      }
      return count === 0 ? floor : sum / count;
    },
  };
}

export const frozenOpponentWinRate: Tiebreaker = (sheets) => {
  const { last, opponentMean, winRate } = history(sheets);
  const owp = opponentMean(winRate);
  return each(sheets, (p) => owp(p, last[p]!));
};

export const frozenOpponentOpponentWinRate: Tiebreaker = (sheets) => {
  const { last, opponentMean, winRate } = history(sheets);
  const owp = opponentMean(winRate);
  const final = each(sheets, (p) => owp(p, last[p]!));
  const oowp = opponentMean((p, rounds) => (rounds >= last[p]! ? final[p]! : owp(p, rounds)));
  return each(sheets, (p) => oowp(p, last[p]!));
};
