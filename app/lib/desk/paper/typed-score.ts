import type { Result } from '$engine';
import { LIMITS } from '$protocol/limits.ts';
import { winsNeeded } from '$protocol/progress.ts';

function figuresIn(text: string): number[] | undefined {
  if (!/^\d+([\s\-–:/.,]+\d+)*$/.test(text)) return undefined;
  return text.match(/\d+/g)!.map(Number);
}

/** The Games of "2-1", "2:1", "21" or "1-1-1", first Seat first, if the Match can end so. */
export function typedGames(text: string, bestOf: number): Result | undefined {
  const figures = figuresIn(text.trim().replace(/\d(?=\d)/g, '$& '));
  const [first, second, draws, extra] = figures ?? [];
  if (first === undefined || second === undefined || extra !== undefined) return undefined;
  const needed = winsNeeded(bestOf);
  if (Math.max(first, second) > needed || Math.min(first, second) === needed) return undefined;
  // More drawn Games than that is a table number in the wrong field.
  if (draws && draws > Math.max(3, bestOf)) return undefined;
  return { wins: [first, second], ...(draws ? { draws } : {}) };
}

/** The points of "85-60", where the higher figure wins. */
export function typedPoints(text: string, bestOf: number): Result | undefined {
  const scores = figuresIn(text.trim());
  if (scores?.length !== 2 || scores.some((score) => score > LIMITS.score)) return undefined;
  const wins = scores.map((score, seat) => (score > scores[1 - seat]! ? winsNeeded(bestOf) : 0));
  return wins.some(Boolean) ? { wins, scores } : { wins, draws: 1, scores };
}
