import { read } from '$lib/shared/api/client.ts';
import { deckApi } from '$lib/shared/decks/paths.ts';
import type { DeckPage, DeckVersion } from '$protocol/decks.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, url }) => {
  const path = deckApi(params.deck);
  const deck = await read<DeckPage>(fetch, path + url.search);
  return { deck, history: deck.mine ? await read<DeckVersion[]>(fetch, `${path}/history`) : [] };
};
