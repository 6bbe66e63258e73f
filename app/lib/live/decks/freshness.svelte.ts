import { invalidateAll } from '$app/navigation';
import { request, RequestFailed } from '$lib/shared/api/client.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Command } from '$tournament/commands.ts';
import { createContext, untrack } from 'svelte';
import type { Get } from './reading.ts';

/** A hall registers decks by the second, and the desk reads them all each time. */
const REST_MS = 1_500;

/** The function resolves once the page has tried to read the change. */
const [getDeckSender, setDeckSender] = createContext<(command: Command) => Promise<void>>();
export { getDeckSender };

/** Open lists come and go with the Rounds. */
const opened = ({ settings, rounds }: LiveTournament['view']): unknown =>
  settings.openLists !== 'none' && [rounds.length, rounds.at(-1)?.status];

const stateOf = ({ deckChanges, view, viewer, overview }: LiveTournament): string =>
  JSON.stringify([deckChanges, view.status, view.settings, viewer, overview.size, opened(view)]);

/**
 * Lists are not synced, so the page reads them again when the room says that one differs. It does
 * not use its `load`, whose failure would replace the page, and with it a list that is being typed.
 */
export function freshDecks<Decks>(
  live: LiveTournament,
  loaded: () => Decks,
  read: (get: Get) => Promise<Decks>,
): () => Decks {
  let decks = $derived(loaded());
  let seen = $state<string | undefined>(untrack(() => stateOf(live)));
  let isResting = $state(false);
  let reads = 0;

  async function readAgain(): Promise<void> {
    const [turn, first] = [++reads, loaded()];
    seen = stateOf(live);
    try {
      const fresh = await read((path) => request('GET', path));
      if (turn === reads && first === loaded()) decks = fresh;
    } catch (failure) {
      // The Phase can be taken out of the plan, as the player can be off the list.
      const code = failure instanceof RequestFailed && failure.refusal?.code;
      const isGone = code === 'not-found' || code === 'invalid-input';
      if (isGone) await invalidateAll();
      else seen = undefined;
    }
  }

  setDeckSender(async (command) => {
    await live.send(command);
    await readAgain();
  });
  $effect(() => {
    if (isResting || live.connection === 'offline' || seen === stateOf(live)) return;
    isResting = true;
    void untrack(readAgain).finally(() => setTimeout(() => (isResting = false), REST_MS));
  });
  return () => decks;
}
