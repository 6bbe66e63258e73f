import { invalidateAll } from '$app/navigation';
import { request, RequestFailed } from '$lib/shared/api/client.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Command } from '$tournament/commands.ts';
import { isOver } from '$view/progress.ts';
import { createContext, onMount } from 'svelte';
import type { Get } from './reading.ts';

const LOOK_EVERY_MS = 1_500;
// A deck that is followed changes without any event, and a player hears of none at the desk.
const FOLLOW_EVERY_MS = 30_000;

/** The function resolves once the page has tried to read the change. */
const [getDeckSender, setDeckSender] = createContext<(command: Command) => Promise<void>>();
export { getDeckSender };

function stateOf({ deskVersion, view, viewer }: LiveTournament): string {
  const follows = !viewer.organizer || view.status === 'registration';
  const period = follows && Math.floor(performance.now() / FOLLOW_EVERY_MS);
  const moment = isOver(view) ? view.version : period;
  return JSON.stringify([deskVersion, view.status, view.settings.format, viewer, moment]);
}

/**
 * Lists are no part of the room's state, so the page reads them again when they may differ. It does
 * not use its `load`, whose failure would replace the page, and with it a list that is being typed.
 */
export function freshDecks<Decks>(
  live: LiveTournament,
  loaded: () => Decks,
  read: (get: Get) => Promise<Decks>,
): () => Decks {
  let decks = $derived(loaded());
  let seen: string | undefined;
  let reads = 0;

  async function readAgain(): Promise<void> {
    const [turn, first] = [++reads, loaded()];
    seen = stateOf(live);
    try {
      const fresh = await read((path) => request('GET', path));
      if (turn === reads && first === loaded()) decks = fresh;
    } catch (failure) {
      const isGone = failure instanceof RequestFailed && failure.refusal?.code === 'not-found';
      if (isGone) await invalidateAll();
      else seen = undefined;
    }
  }

  setDeckSender(async (command) => {
    await live.send(command);
    await readAgain();
  });
  onMount(() => {
    seen = stateOf(live);
    const timer = setInterval(() => {
      const mayRead = live.connection !== 'offline' && !document.hidden;
      if (mayRead && seen !== stateOf(live)) void readAgain();
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });
  return () => decks;
}
