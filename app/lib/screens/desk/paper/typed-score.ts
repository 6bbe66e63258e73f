import type { Result } from '$engine';
import { LIMITS } from '$protocol/limits.ts';
import { isPossibleScore, winsNeeded } from '$view/scores.ts';

function figuresIn(text: string): number[] | undefined {
  if (!/^\d+([\s\-–:/.,]+\d+)*$/.test(text)) return undefined;
  return text.match(/\d+/g)!.map(Number);
}

/** Reads the Games in "2-1", "2:1", "21" or "1-1-1", first Seat first, if the Match can end so. */
export function typedGames(text: string, bestOf: number): Result | undefined {
  const figures = figuresIn(text.trim().replace(/\d(?=\d)/g, '$& '));
  const [first, second, draws, extra] = figures ?? [];
  if (first === undefined || second === undefined || extra !== undefined) return undefined;
  if (!isPossibleScore([first, second], bestOf)) return undefined;
  // So many drawn Games must be a table number in the wrong field.
  if (draws && draws > Math.max(3, bestOf)) return undefined;
  return { wins: [first, second], ...(draws ? { draws } : {}) };
}

/** Reads the points in "85-60", where the higher figure wins. */
export function typedPoints(text: string, bestOf: number): Result | undefined {
  const scores = figuresIn(text.trim());
  if (scores?.length !== 2 || scores.some((score) => score > LIMITS.score)) return undefined;
  const wins = scores.map((score, seat) => (score > scores[1 - seat]! ? winsNeeded(bestOf) : 0));
  return wins.some(Boolean) ? { wins, scores } : { wins, draws: 1, scores };
}
