import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatList } from '$lib/shared/text/format.ts';
import type { ParticipantView } from '$protocol/view.ts';

const NAMES_SHOWN = 8;
/** Fewer names are shown if together they are longer than this. */
const CHARACTERS_SHOWN = 160;

/** Returns text such as "Ada, Ben, and 12 more". */
export function someOf(names: string[], most: number = NAMES_SHOWN): string {
  let shown = most;
  while (shown > 1 && names.slice(0, shown).join('').length > CHARACTERS_SHOWN) shown--;
  if (names.length <= shown + 1) return formatList(names);
  return formatList([...names.slice(0, shown), m.desk_more({ count: names.length - shown })]);
}

/** Whoever leaves before Round 1 is off the list, while a stale preview still seats them. */
export const seatName = (live: LiveTournament, id: ParticipantId): string =>
  live.names.get(id) ?? m.desk_removed_player();

export const namesOf = (live: LiveTournament, ids: ParticipantId[]): string =>
  someOf(ids.map((id) => seatName(live, id)));

/** Returns a Participant with the names as they were entered. Only Staff have more than the view. */
export const inFull = (live: LiveTournament, listed: ParticipantView): ParticipantView => ({
  ...listed,
  ...live.staff?.inFull[listed.id],
});
