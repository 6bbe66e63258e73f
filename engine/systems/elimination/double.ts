import type { Side } from '../system.ts';
import {
  isKnown,
  loserOf,
  neighbours,
  slotOf,
  winnerOf,
  type Graph,
  type Seats,
  type Slot,
} from './slots.ts';

/** Those who fall from the winners' side enter in an order that puts off their rematches. */
function inEntryOrder(losers: Seats, losersRound: number, size: number): Seats {
  const half = losers.length / 2;
  if (losersRound === 2)
    return size === 16 ? losers.map((_, i) => losers[i ^ 1]!) : losers.toReversed();
  if (losersRound === 4) return [...losers.slice(half), ...losers.slice(0, half)];
  return losers;
}

/** The final is played again if it was the first Match that its loser lost. */
function reset(earlier: Slot[][], final: Slot): Slot[] {
  const { loser } = final;
  if (!loser) return [];
  const hadLost = (slot: Slot): boolean => slot !== final && slot.loser?.best === loser.best;
  if (isKnown(loser) && earlier.some((slots) => slots.some(hadLost))) return [];
  return [slotOf([winnerOf(final), loserOf(final)], 'reset')];
}

/**
 * Each side plays as early as it can. Counted from 0, Round r holds Round r + 1 of the winners'
 * side and Round r of the losers'.
 */
export function doubleGraph(seeds: Seats): Graph {
  const size = Math.max(2, seeds.length);
  const winnersRounds = Math.log2(size);
  const finalRound = 2 * winnersRounds - 1;
  return (earlier) => {
    const round = earlier.length;
    const on = (side: Side, r: number): Slot[] =>
      earlier[r]?.filter((slot) => slot.side === side) ?? [];
    const survivors = (): Seats =>
      round === 1 ? on('winners', 0).map(loserOf) : on('losers', round - 1).map(winnerOf);
    function losersSide(): Slot[] {
      if (round % 2 === 1) return neighbours(survivors(), 'losers');
      const fallen = inEntryOrder(on('winners', round / 2).map(loserOf), round, size);
      return survivors().map((seat, i) => slotOf([fallen[i] ?? null, seat], 'losers'));
    }

    if (round === 0) return neighbours(seeds, 'winners');
    if (round < finalRound) {
      const winners = round < winnersRounds ? on('winners', round - 1).map(winnerOf) : [];
      return [...neighbours(winners, 'winners'), ...losersSide()];
    }
    if (round === finalRound) {
      const unbeaten = winnerOf(on('winners', winnersRounds - 1)[0]);
      return [slotOf([unbeaten, survivors()[0] ?? null], 'final')];
    }
    const [final] = on('final', round - 1);
    return final ? reset(earlier, final) : [];
  };
}
