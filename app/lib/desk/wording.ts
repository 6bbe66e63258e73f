import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { knockoutName, roundsAfter } from '$lib/text/rounds.ts';
import { isKnockout } from '$protocol/progress.ts';
import type { Stage } from '$protocol/view.ts';

/** The Round after those started: as a title, and as part of a sentence. */
export function comingRound(live: LiveTournament, stage: Stage): { title: string; phrase: string } {
  const { rounds, settings, cutSeeds } = live.view;
  const round = rounds.length + 1;
  if (!isKnockout(settings, stage)) {
    return { title: m.round_n({ round }), phrase: m.desk_round_phrase({ round }) };
  }
  const { cutSize: size, tableSize } = settings;
  const opensCut = stage === 'cut' && !cutSeeds;
  if (opensCut && size > tableSize) {
    return { title: m.top_n({ size }), phrase: m.desk_cut_phrase({ size }) };
  }
  const played = rounds.filter((earlier) => earlier.stage === stage).length;
  const after = opensCut ? 0 : roundsAfter(live, played);
  const phrases = [m.desk_final_phrase, m.desk_semifinals_phrase, m.desk_quarterfinals_phrase];
  return {
    title: knockoutName(after, tableSize),
    phrase: phrases[after]?.() ?? m.floor_last_phrase({ count: tableSize ** (after + 1) }),
  };
}
