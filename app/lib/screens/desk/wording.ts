import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { knockoutName, roundsAfter } from '$lib/live/text/rounds.ts';
import { isElimination, phaseAt } from '$view/plan.ts';
import { roundsIn } from '$view/progress.ts';

/** Names the next Round to start, both as a title and as part of a sentence. */
export function comingRound(
  live: LiveTournament,
  phase: number,
): { title: string; phrase: string } {
  const { view } = live;
  const { rounds, settings, openings } = view;
  const round = rounds.length + 1;
  if (!isElimination(view, phase)) {
    return { title: m.round_n({ round }), phrase: m.desk_round_phrase({ round }) };
  }
  const { cutSize: size, tableSize } = settings;
  const opensCut = phaseAt(view, phase).stage === 'cut' && !openings[phase];
  if (opensCut && size > tableSize) {
    return { title: m.top_n({ size }), phrase: m.desk_cut_phrase({ size }) };
  }
  const played = roundsIn(view, phase).length;
  const after = opensCut ? 0 : roundsAfter(live, played);
  const phrases = [m.desk_final_phrase, m.desk_semifinals_phrase, m.desk_quarterfinals_phrase];
  return {
    title: knockoutName(after, tableSize),
    phrase: phrases[after]?.() ?? m.floor_last_phrase({ count: tableSize ** (after + 1) }),
  };
}
