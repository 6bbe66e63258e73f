import { read } from '$lib/shared/api/client.ts';
import { requireSignIn } from '$lib/screens/account/signed-in.ts';
import type { DeckSummary } from '$protocol/decks.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async (event) => {
  await requireSignIn(event);
  return { decks: await read<DeckSummary[]>(event.fetch, '/api/decks') };
};
