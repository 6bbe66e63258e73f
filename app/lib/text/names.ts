import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatList } from './format.ts';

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
