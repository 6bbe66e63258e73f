import { request } from '$lib/shared/api/client.ts';
import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { RegisteredDeck, RegisteredDecks } from '$protocol/decks.ts';
import { registeredApi } from '$lib/shared/decks/paths.ts';

const RETRY_MS = 5_000;

/** Looks up the lists that everybody may see. There are none until the Tournament is finished. */
export function sharedLists(
  live: LiveTournament,
): (participant: ParticipantId) => RegisteredDeck | undefined {
  let decks = $state.raw<RegisteredDeck[]>([]);
  let failures = $state(0);
  const isFinished = $derived(live.view.status === 'finished');
  // Sharing a list and hiding it change nothing in the view but its version.
  const version = $derived(live.view.version);
  const shared = $derived(
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    new Map(decks.filter((deck) => deck.shared).map((deck) => [deck.participant, deck])),
  );
  $effect(() => {
    if (!isFinished) return void (decks = []);
    void [version, failures];
    let isLatest = true;
    request<RegisteredDecks>('GET', registeredApi(live.id)).then(
      (answer) => isLatest && (decks = answer.decks),
      // The places are shown without the lists until the retry.
      () => setTimeout(() => isLatest && failures++, RETRY_MS),
    );
    return () => (isLatest = false);
  });
  return (participant) => (isFinished ? shared.get(participant) : undefined);
}
