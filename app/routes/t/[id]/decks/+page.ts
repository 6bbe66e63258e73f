import { read } from '$lib/shared/api/client.ts';
import { phaseIn, readDecks } from '$lib/live/decks/reading.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, url }) => ({
  registered: await readDecks((path) => read(fetch, path), params.id, phaseIn(url)),
});
