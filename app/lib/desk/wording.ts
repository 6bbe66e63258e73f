import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatList } from '$lib/text/format.ts';
import { knockoutName } from '$lib/text/rounds.ts';
import { isKnockout } from '$protocol/progress.ts';
import type { Stage } from '$protocol/view.ts';

const NAMES_SHOWN = 8;

/** "Ada, Ben, and 12 more" */
export function someOf(names: string[], shown: number = NAMES_SHOWN): string {
  if (names.length <= shown + 1) return formatList(names);
  return formatList([...names.slice(0, shown), m.desk_more({ count: names.length - shown })]);
}

/** Whoever leaves before Round 1 is off the list, while a stale preview still seats them. */
export const seatName = (live: LiveTournament, id: ParticipantId): string =>
  live.names.get(id) ?? m.desk_removed_player();

export const namesOf = (live: LiveTournament, ids: ParticipantId[]): string =>
  someOf(ids.map((id) => seatName(live, id)));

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
  const after = opensCut ? 0 : (live.bracket?.rounds.length ?? 1) - played - 1;
  const phrases = [m.desk_final_phrase, m.desk_semifinals_phrase, m.desk_quarterfinals_phrase];
  return {
    title: knockoutName(after, tableSize),
    phrase: phrases[after]?.() ?? m.floor_last_phrase({ count: tableSize ** (after + 1) }),
  };
}
