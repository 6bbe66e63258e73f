import { withRankings } from '$lib/live/subscription.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';

/** A tap or a failure brings up these parts of the phone's page. */
export const onDemand = {
  rankings: withRankings,
  pairings: () => import('./extras/Rounds.svelte'),
  standings: () => import('./extras/Standings.svelte'),
  players: () => import('./PlayerList.svelte'),
  tournamentCard: () => import('./TournamentCard.svelte'),
  wayIn: () => import('./extras/WayIn.svelte'),
  notCounted: () => import('./extras/NotCounted.svelte'),
  lostRights: () => import('./extras/LostRights.svelte'),
  namePicker: () => import('./extras/NamePicker.svelte'),
  dropDialog: () => import('./extras/DropDialog.svelte'),
  about: () => import('./extras/About.svelte'),
  share: () => import('./extras/ShareDialog.svelte'),
  standingsKey: () => import('$lib/live/parts/StandingsKey.svelte'),
  why: () => import('$lib/live/why/WhyDialog.svelte'),
  bracket: () => import('$lib/live/parts/Bracket.svelte'),
  pods: () => import('$lib/live/drafts/SeatedPods.svelte'),
  draftSeat: () => import('./extras/DraftCard.svelte'),
  crossTable: () => import('$lib/live/parts/CrossTable.svelte'),
};

/** After this long, a room that scanned the code together has its tables. */
const IDLE_MS = 4_000;

/**
 * Fetches the on-demand parts while there is a connection, so that they open when there is none.
 */
export function prefetchWhenIdle(live: LiveTournament): void {
  async function prefetch(): Promise<void> {
    // One at a time, and none after a failure: most browsers never retry an import that has failed.
    for (const load of Object.values(onDemand)) await load();
  }
  $effect(() => {
    if (live.connection !== 'live' && live.connection !== 'resting') return;
    const timer = setTimeout(() => prefetch().catch(() => {}), IDLE_MS);
    return () => clearTimeout(timer);
  });
}
