import { request } from '$lib/api/client.ts';
import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { RegisteredDeck, RegisteredDecks } from '$protocol/decks.ts';
import { registeredApi } from '../paths.ts';

/** The lists that everybody may see: none until the Tournament is finished. */
export function sharedLists(
  live: LiveTournament,
): (participant: ParticipantId) => RegisteredDeck | undefined {
  let decks = $state.raw<RegisteredDeck[]>([]);
  const isFinished = $derived(live.view.status === 'finished');
  const shared = $derived(
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    new Map(decks.filter((deck) => deck.shared).map((deck) => [deck.participant, deck])),
  );
  $effect(() => {
    if (!isFinished) return;
    // The places stand without them.
    request<RegisteredDecks>('GET', registeredApi(live.id)).then(
      (answer) => (decks = answer.decks),
      () => {},
    );
  });
  return (participant) => (isFinished ? shared.get(participant) : undefined);
}
