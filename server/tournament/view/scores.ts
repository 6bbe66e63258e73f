// This file defines the Results that a Match can have. The server refuses all others, and the
// screens offer these.
import { outcome, rulesets, type ParticipantId, type Result } from '../../../engine/index.ts';
import type { RoundView, TournamentView } from '../../protocol/view.ts';
import { systemAt } from './plan.ts';

export type KindOfRound = Pick<RoundView, 'phase' | 'bestOf'>;

export type ScoreProblem =
  'result-per-seat' | 'scores-not-counted' | 'impossible-score' | 'winner-needed';

export const winsNeeded = (bestOf: number): number => Math.ceil(bestOf / 2);

/** From a drawn pod of an elimination, the highest seed advances. */
export const allowsDraws = (view: TournamentView, phase: number): boolean =>
  view.settings.tableSize > 2 || systemAt(view, phase).allows.draws;

/** Nobody wins more Games than it takes, and only one player as many. */
export function isPossibleScore(wins: number[], bestOf: number): boolean {
  const needed = winsNeeded(bestOf);
  return wins.every((won) => won <= needed) && wins.filter((won) => won === needed).length <= 1;
}

export function problemWith(
  view: TournamentView,
  { phase, bestOf }: KindOfRound,
  seats: ParticipantId[],
  result: Result,
): ScoreProblem | undefined {
  const { wins, scores } = result;
  if ([wins, scores ?? seats].some(({ length }) => length !== seats.length))
    return 'result-per-seat';
  if (scores?.some(Boolean) && !rulesets[view.settings.ruleset].countsScores)
    return 'scores-not-counted';
  if (!isPossibleScore(wins, bestOf)) return 'impossible-score';
  const isDraw = outcome({ ...result, seats })?.includes('draw');
  return isDraw && !allowsDraws(view, phase) ? 'winner-needed' : undefined;
}

/** Whoever does not forfeit wins every Game needed. */
export const walkover = (
  seats: ParticipantId[],
  forfeits: ParticipantId[],
  bestOf: number,
): Result => ({
  wins: seats.map((id) => (forfeits.includes(id) ? 0 : winsNeeded(bestOf))),
  forfeits,
});

/**
 * Returns the Results in which `seat` wins: the usual ones, or with `rare` also those of a Match
 * that ran out of time.
 */
export function winsFor(seat: number, seats: number, bestOf: number, rare: boolean): Result[] {
  const needed = winsNeeded(bestOf);
  const results: Result[] = [];
  for (let won = needed; won >= (rare ? 1 : needed); won--) {
    for (let lost = 0; lost < won; lost++) {
      results.push({ wins: Array.from({ length: seats }, (_, i) => (i === seat ? won : lost)) });
    }
  }
  return results;
}

export function drawsFor(seats: number, bestOf: number, rare: boolean): Result[] {
  const level = (games: number): number[] => Array<number>(seats).fill(games);
  if (bestOf === 1) return [{ wins: level(0), draws: 1 }];
  const wins = level(winsNeeded(bestOf) - 1);
  // 0–0–3 is how an intentional draw is written.
  return rare ? [{ wins }, { wins, draws: 1 }, { wins: level(0), draws: 3 }] : [{ wins }];
}

export function forfeitsFor(seats: ParticipantId[], bestOf: number): Result[] {
  const losers = seats.length === 2 ? [...seats.map((id) => [id]), seats] : [seats];
  return losers.map((forfeits) => walkover(seats, forfeits, bestOf));
}

/**
 * Returns the Seat that has scored more points than any other, where the Result does not let it
 * win.
 */
export function topScorerPassedOver(seats: ParticipantId[], result: Result): number | undefined {
  const { scores = [] } = result;
  const most = Math.max(...scores);
  const top = scores.indexOf(most);
  const isAlone = top >= 0 && top === scores.lastIndexOf(most);
  return isAlone && outcome({ seats, ...result })?.[top] !== 'win' ? top : undefined;
}
