import { listedIn } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { someOf } from '$lib/live/text/names.ts';
import type { Desk } from '$protocol/answers.ts';
import { wordsIn } from '$view/names.ts';

/**
 * Somebody who joins as "Ada" may be the "Ada Novak" who was typed in. The desk asks about them
 * until they play.
 */
export function lookalikesText(
  live: LiveTournament,
  { guestsWithPhone }: Desk,
): string | undefined {
  const withPhone = new Set(guestsWithPhone);
  const played = new Set(live.view.rounds.slice(-1).flatMap(listedIn));
  const typedIn = new Map<string | undefined, string>();
  const pairs: string[] = [];
  for (const { id, name, account, dropped } of live.participants) {
    if (dropped) continue;
    const [first, second] = wordsIn(name) ?? [];
    if (!account && !withPhone.has(id)) typedIn.set(first, id);
    else if (first && !second && typedIn.has(first) && !played.has(id)) {
      pairs.push(`${live.nameOf(id)} / ${live.nameOf(typedIn.get(first)!)}`);
    }
  }
  return pairs.length > 0 ? m.desk_lookalikes({ pairs: someOf(pairs) }) : undefined;
}
