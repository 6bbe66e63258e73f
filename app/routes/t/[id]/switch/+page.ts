import { read, tournamentApi } from '$lib/shared/api/client.ts';
import type { PartsAnswer } from '$protocol/parts.ts';
import { redirect } from '@sveltejs/kit';
import type { PageLoad } from './$types';

/** The server sends a device here that is one player and has opened the link of another. */
export const load: PageLoad = async ({ fetch, params, parent, url }) => {
  const key = url.searchParams.get('to');
  const { viewer, parts } = (await parent()).tournament;
  const own = parts.player?.people.find(({ id }) => id === viewer.participant);
  if (!key || !own) redirect(303, `/t/${params.id}`);

  const query = `key=${encodeURIComponent(key)}`;
  const withKey = await read<PartsAnswer>(fetch, `${tournamentApi(params.id)}/parts?${query}`);
  const other = withKey.viewer.participant;
  // An Account comes before any key, so there is no other player to name.
  if (other === own.id && !own.account) redirect(303, `/t/${params.id}`);
  return { own: own.id, other: own.account ? null : other, link: `/t/${params.id}?${query}` };
};
