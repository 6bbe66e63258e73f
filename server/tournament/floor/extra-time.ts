import { LIMITS } from '../../protocol/limits.ts';
import type { MatchView } from '../../protocol/view.ts';

/** Returns a table's extra time after a change, within its bounds. */
export const extraTimeAfter = ({ extraMs = 0 }: MatchView, ms: number): number =>
  Math.min(Math.max(0, extraMs + ms), LIMITS.roundLengthMs);
