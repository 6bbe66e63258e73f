import { read } from '$lib/shared/api/client.ts';
import { queryOf } from '$lib/shared/api/query.ts';
import type { Profile } from '$protocol/answers.ts';
import type { DeckSummary } from '$protocol/decks.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, url }) => {
  const query = queryOf({ after: url.searchParams.get('after') });
  const path = `/api/profiles/${encodeURIComponent(params.username)}${query}`;
  const profile = await read<Profile>(fetch, path);
  const decksPath = `/api/decks${queryOf({ owner: profile.username })}`;
  return { profile, decks: await read<DeckSummary[]>(fetch, decksPath) };
};
