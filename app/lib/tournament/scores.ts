import { outcome, type ParticipantId, type Result } from '$engine';
import { walkover, winsNeeded } from '$protocol/progress.ts';

/** The wins of `seat`: the usual ones, or the rare ones of a Match that ran out of time. */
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

/** The Seat that has scored more points than any other, where the Result does not let it win. */
export function topScorerPassedOver(seats: ParticipantId[], result: Result): number | undefined {
  const { scores = [] } = result;
  const most = Math.max(...scores);
  const top = scores.indexOf(most);
  const isAlone = top >= 0 && top === scores.lastIndexOf(most);
  return isAlone && outcome({ seats, ...result })?.[top] !== 'win' ? top : undefined;
}
