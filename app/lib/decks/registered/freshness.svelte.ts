import { invalidate } from '$app/navigation';
import { navigating } from '$app/state';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Command } from '$protocol/commands.ts';
import { onMount } from 'svelte';
import { DECKS } from '../paths.ts';

const LOOK_EVERY_MS = 1_500;
// A deck that is still followed changes without any event in the Tournament.
const FOLLOW_EVERY_MS = 30_000;

/** Lists are no part of the room's state, so the page reads them again when they may differ. */
export function keepDecksFresh(live: LiveTournament): void {
  function stateOf(): string {
    const { deskVersion, view, viewer } = live;
    const follows = viewer.organizer && view.status === 'registration';
    const period = follows && Math.floor(performance.now() / FOLLOW_EVERY_MS);
    return JSON.stringify([deskVersion, view.status, view.settings.format, viewer, period]);
  }
  onMount(() => {
    let seen = stateOf();
    const timer = setInterval(() => {
      // Reading again would cancel a navigation that is under way.
      if (seen === stateOf() || live.connection === 'offline' || navigating.to) return;
      seen = stateOf();
      void invalidate(DECKS);
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });
}

export async function sendAboutDeck(live: LiveTournament, command: Command): Promise<void> {
  await live.send(command);
  await invalidate(DECKS);
}
