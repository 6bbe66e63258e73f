import { request } from '$lib/shared/api/client.ts';
import type { ParticipantId } from '$engine';
import { keepReading } from '$lib/live/keep-reading.ts';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { RegisteredDeck, RegisteredDecks } from '$protocol/decks.ts';
import { registeredApi } from '$lib/shared/decks/paths.ts';

/** Looks up the lists that everybody may see. There are none until the Tournament is finished. */
export function sharedLists(
  live: LiveTournament,
): (participant: ParticipantId) => RegisteredDeck | undefined {
  let decks = $state.raw<RegisteredDeck[]>([]);
  const isFinished = $derived(live.view.status === 'finished');
  // Sharing a list and hiding it change nothing in the view but its version.
  const version = $derived(live.view.version);
  const shared = $derived(
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    new Map(decks.filter((deck) => deck.shared).map((deck) => [deck.participant, deck])),
  );
  $effect(() => {
    if (!isFinished) return void (decks = []);
    void version;
    return keepReading(
      () => request<RegisteredDecks>('GET', registeredApi(live.id)),
      (answer) => (decks = answer.decks),
    );
  });
  return (participant) => (isFinished ? shared.get(participant) : undefined);
}
