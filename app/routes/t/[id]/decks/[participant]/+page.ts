import { read } from '$lib/api/client.ts';
import { DECKS, registeredApi } from '$lib/decks/paths.ts';
import type { ParticipantDeck } from '$protocol/decks.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, depends }) => {
  depends(DECKS);
  return { deck: await read<ParticipantDeck>(fetch, registeredApi(params.id, params.participant)) };
};
