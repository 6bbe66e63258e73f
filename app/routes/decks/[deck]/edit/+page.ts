import { read } from '$lib/shared/api/client.ts';
import { deckApi } from '$lib/shared/decks/paths.ts';
import { requireSignIn } from '$lib/screens/account/signed-in.ts';
import type { DeckPage } from '$protocol/decks.ts';
import { redirect } from '@sveltejs/kit';
import type { PageLoad } from './$types';

export const load: PageLoad = async (event) => {
  await requireSignIn(event);
  const deck = await read<DeckPage>(event.fetch, deckApi(event.params.deck));
  return deck.mine ? { deck } : redirect(303, `/decks/${deck.id}`);
};
