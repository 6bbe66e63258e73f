import { read } from '$lib/api/client.ts';
import { queryOf } from '$lib/finding/query.ts';
import type { Profile } from '$protocol/answers.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, url }) => {
  const query = queryOf({ after: url.searchParams.get('after') });
  const path = `/api/profiles/${encodeURIComponent(params.username)}${query}`;
  return { profile: await read<Profile>(fetch, path) };
};
