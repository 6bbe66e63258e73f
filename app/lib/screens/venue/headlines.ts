import { phaseName } from '$lib/live/text/phases.ts';
import { latestRoundName } from '$lib/live/text/rounds.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { fieldSize } from '$lib/shared/text/field.ts';
import { statusLabels } from '$lib/shared/text/labels.ts';
import { draftUnderWay } from '$view/drafts.ts';
import { currentPhase } from '$view/plan.ts';
import { isOver, roundInPlay } from '$view/progress.ts';
import { isLobby, isMeeting, stillPlaying, takesSignUps } from './moments.ts';

const TABLES_NAMED = 8;

/** Returns where the Tournament stands, in a word or three. */
export function headlineOf(live: LiveTournament): string {
  const { view, viewer } = live;
  if (isOver(view)) return statusLabels[view.status]();
  if (isMeeting(view)) return m.meeting_title();
  if (isLobby(view)) {
    return viewer.sharePath && takesSignUps(view) ? m.venue_scan_to_join() : m.wall_starts_soon();
  }
  return draftUnderWay(view) === undefined
    ? latestRoundName(live)
    : phaseName(view.settings, currentPhase(view));
}

/** Returns what the room is waiting for. */
export function progressOf({ view }: LiveTournament): string {
  if (isOver(view)) return fieldSize(view);
  if (isMeeting(view)) return m.meeting_find_table();
  if (view.clock?.purpose === 'deckbuilding') return m.draft_build();
  if (draftUnderWay(view) !== undefined)
    return view.clock ? m.draft_passing() : m.draft_take_seats();
  const matches = roundInPlay(view)?.matches;
  if (!matches) return m.venue_next_soon();

  const open = stillPlaying(view).map(({ table }) => table);
  const disputed = matches.filter(({ status }) => status === 'disputed').map(({ table }) => table);
  if (open.length === matches.length) return m.venue_take_seats();
  const playing =
    open.length <= TABLES_NAMED
      ? m.venue_still_playing({ count: open.length, tables: open.join(', ') })
      : m.results_in({ reported: matches.length - open.length, total: matches.length });
  const rulings = m.venue_disputed({ count: disputed.length, tables: disputed.join(', ') });
  const parts = [...(open.length > 0 ? [playing] : []), ...(disputed.length > 0 ? [rulings] : [])];
  return parts.join(' · ') || m.venue_all_in();
}
