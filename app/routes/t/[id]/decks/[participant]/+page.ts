import { inPhaseOf } from '$lib/live/decks/reading.ts';
import { read } from '$lib/shared/api/client.ts';
import { registeredApi } from '$lib/shared/decks/paths.ts';
import type { ParticipantDeck } from '$protocol/decks.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, url }) => {
  return {
    deck: await inPhaseOf(url, (phase) =>
      read<ParticipantDeck>(fetch, registeredApi(params.id, params.participant, phase)),
    ),
  };
};
