import { namesOf } from '$lib/live/text/names.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { ParticipantView, TournamentView } from '$protocol/view.ts';
import { areDivisionsFixed } from '$view/settings.ts';

/** Returns those who still need a Division, for as long as they can be given one. */
export const unplacedIn = (view: TournamentView): ParticipantView[] =>
  view.settings.divisions.length > 0 && !areDivisionsFixed(view)
    ? view.participants.filter(({ division }) => !division)
    : [];

export function unplacedText(live: LiveTournament): string | undefined {
  const ids = unplacedIn(live.view).map(({ id }) => id);
  return ids.length > 0 ? m.unplaced_warning({ names: namesOf(live, ids) }) : undefined;
}
