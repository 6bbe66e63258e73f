import { read } from '$lib/api/client.ts';
import { DECKS, registeredApi } from '$lib/decks/paths.ts';
import type { ParticipantDeck, RegisteredDecks } from '$protocol/decks.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, depends }) => {
  depends(DECKS);
  const { decks, participant } = await read<RegisteredDecks>(fetch, registeredApi(params.id));
  if (!participant) return { decks, own: null };
  return { decks, own: await read<ParticipantDeck>(fetch, registeredApi(params.id, participant)) };
};
