import type { ShareWorking } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import { getLocale } from '$lib/paraglide/runtime.js';
import type { TiebreakerColumn } from '$lib/shared/text/tiebreakers.ts';

/** The engine tells figures apart down to 1e-9. */
const MOST_EXTRA_DIGITS = 8;

export const ordinal = (place: number): string => m.why_ordinal({ place });

/** Writes two different figures with as many digits as it takes to tell them apart. */
export function tellApart({ write }: TiebreakerColumn, a: number, b: number): [string, string] {
  let extra = 0;
  while (extra < MOST_EXTRA_DIGITS && write(a, extra) === write(b, extra)) extra++;
  return [write(a, extra), write(b, extra)];
}

export function shareText({
  unit,
  part,
  whole,
}: Pick<ShareWorking, 'unit' | 'part' | 'whole'>): string {
  const wordings = {
    'match-points': m.why_match_points,
    'game-points': m.why_game_points,
    matches: m.why_matches,
    'not-lost': m.why_not_lost,
  };
  return wordings[unit]({ part: part.toLocaleString(getLocale()), whole });
}

/** Returns a remark if the floor or the cap has moved a share. */
export function limitText({ part, whole, floor, cap = 1 }: ShareWorking): string | undefined {
  const share = whole && part / whole;
  if (share < floor) return m.why_raised();
  return share > cap ? m.why_capped() : undefined;
}
