/** Pokémon's figures freeze when a Participant stops playing, so each is taken as of a Round. */
import { column } from '../columns.ts';
import { RoundOutcome, type Column, type Scoresheets, type Tiebreaker } from './ruleset.ts';
import { opponentsOf, opponentTerms, phantomTerms } from './terms.ts';
import { each, share } from './tiebreakers.ts';
import type { Workings } from './working.ts';

const DROPPED_CAP = 0.75;

/**
 * Returns everybody's figure after a Round, counted from 0. Each Round is worked out when first
 * asked for.
 */
type ByRound = (round: number) => Column;

interface Figures {
  owp: Column;
  oowp: Column;
}

function memoize(figure: ByRound): ByRound {
  const known: Column[] = [];
  return (round) => (known[round] ??= figure(round));
}

function frozenFigures(
  sheets: Scoresheets,
  workings?: Partial<Record<keyof Figures, Workings>>,
): Figures {
  const { record, size, outcomes, opponents, opponentStride } = sheets;
  const { floor } = sheets.scoring;
  const cells = record.rounds.length * size;

  // These hold the running totals after each Round, and the last Round that lists each Participant.
  const halfWins = column(Uint16Array, cells);
  const matches = column(Uint16Array, cells);
  const assignedLosses = column(Uint16Array, cells);
  const opponentCounts = column(Uint16Array, cells);
  const last = column(Int32Array, size).fill(-1);
  for (let cell = 0, r = 0; cell < cells; r++) {
    for (let p = 0; p < size; p++, cell++) {
      const outcome = outcomes[cell]!;
      const others = Math.max(0, sheets.tableSizes[cell]! - 1);
      if (outcome !== RoundOutcome.none) last[p] = r;
      halfWins[cell] =
        (r && halfWins[cell - size]!) +
        (outcome === RoundOutcome.win ? 2 : Number(outcome === RoundOutcome.draw));
      matches[cell] = (r && matches[cell - size]!) + Math.min(1, others);
      assignedLosses[cell] =
        (r && assignedLosses[cell - size]!) + Number(outcome === RoundOutcome.assignedLoss);
      opponentCounts[cell] = (r && opponentCounts[cell - size]!) + others;
    }
  }

  // Whoever made the cut finished the Swiss: a Drop after that must not move anybody's figures.
  const inCut = new Set(record.cut?.seeds);
  const hasLeft = record.participants.map(({ id, dropped }) => dropped === true && !inCut.has(id));
  const rateWorkings = workings?.owp && record.rounds.map((): Workings => []);
  const winRates = memoize((round) => {
    const theirs = rateWorkings?.[round];
    return each(sheets, (p) => {
      const cell = round * size + p;
      const played = matches[cell]! + assignedLosses[cell]!;
      const rate = share(p, 'matches', halfWins[cell]! / 2, played, floor, theirs);
      if (!hasLeft[p] || last[p]! > round) return rate;
      if (theirs) Object.assign(theirs[p]!, { cap: DROPPED_CAP });
      return Math.min(DROPPED_CAP, rate);
    });
  });

  /**
   * Averages the figures that `p`'s opponents up to a Round had after that Round. An assigned loss
   * counts as the floor.
   */
  function opponentMean(p: number, round: number, figure: ByRound, into?: Workings): number {
    if (into) into[p] = { method: 'mean', terms: [], otherwise: floor };
    if (round < 0) return floor;
    const figures = figure(round);
    const met = opponentCounts[round * size + p]!;
    const missed = assignedLosses[round * size + p]!;
    if (into) {
      const theirs = figure === winRates ? rateWorkings?.[round] : undefined;
      const terms = [
        ...opponentTerms(sheets, opponentsOf(sheets, p, met), figures, theirs),
        ...phantomTerms('assigned-loss', missed, floor),
      ];
      const isFrozen = round + 1 < record.rounds.length;
      Object.assign(into[p]!, { terms }, isFrozen && { frozenAfter: round + 1 });
    }
    let sum = missed * floor;
    for (let i = 0; i < met; i++) sum += figures[opponents[p * opponentStride + i]!]!;
    return met + missed === 0 ? floor : sum / (met + missed);
  }

  const owp = each(sheets, (p) => opponentMean(p, last[p]!, winRates, workings?.owp));
  const owps = memoize((round) =>
    each(sheets, (p) => (round >= last[p]! ? owp[p]! : opponentMean(p, round, winRates))),
  );
  return { owp, oowp: each(sheets, (p) => opponentMean(p, last[p]!, owps, workings?.oowp)) };
}

/**
 * Both figures come from one pass, which is cached so that the second figure need not repeat it.
 */
const known = /* @__PURE__ */ new WeakMap<Scoresheets, Figures>();

function figuresFor(sheets: Scoresheets): Figures {
  if (!known.has(sheets)) known.set(sheets, frozenFigures(sheets));
  return known.get(sheets)!;
}

export const frozenOpponentWinRate: Tiebreaker = (sheets, owp) =>
  (owp ? frozenFigures(sheets, { owp }) : figuresFor(sheets)).owp;

export const frozenOpponentOpponentWinRate: Tiebreaker = (sheets, oowp) =>
  (oowp ? frozenFigures(sheets, { oowp }) : figuresFor(sheets)).oowp;
