import type { LiveTournament } from '$lib/live/tournament.svelte.ts';

/** The parts of the phone's page that a tap or a failure brings up. */
export const onDemand = {
  notCounted: () => import('./extras/NotCounted.svelte'),
  lostRights: () => import('./extras/LostRights.svelte'),
  namePicker: () => import('./extras/NamePicker.svelte'),
  dropDialog: () => import('./extras/DropDialog.svelte'),
  about: () => import('./extras/About.svelte'),
  share: () => import('./extras/ShareDialog.svelte'),
  standingsKey: () => import('$lib/tournament/StandingsKey.svelte'),
  why: () => import('$lib/why/WhyDialog.svelte'),
  bracket: () => import('$lib/tournament/Bracket.svelte'),
  crossTable: () => import('$lib/tournament/CrossTable.svelte'),
};

/** By then the room that scanned the code together has its tables. */
const IDLE_MS = 4_000;

/** Fetches them while there is a connection, so that they open when there is none. */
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
