import { read } from '$lib/shared/api/client.ts';
import { inPhaseOf, readDecks } from '$lib/live/decks/reading.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, url }) => ({
  registered: await inPhaseOf(url, (phase) =>
    readDecks((path) => read(fetch, path), params.id, phase),
  ),
});
