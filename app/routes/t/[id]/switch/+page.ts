import { read, tournamentApi } from '$lib/shared/api/client.ts';
import type { TournamentPage } from '$protocol/answers.ts';
import { redirect } from '@sveltejs/kit';
import type { PageLoad } from './$types';

/** The server sends a device here that is one player and has opened the link of another. */
export const load: PageLoad = async ({ fetch, params, parent, url }) => {
  const key = url.searchParams.get('to');
  const { viewer, view } = (await parent()).tournament;
  const own = view.participants.find(({ id }) => id === viewer.participant);
  if (!key || !own) redirect(303, `/t/${params.id}`);

  const query = `key=${encodeURIComponent(key)}`;
  const withKey = await read<TournamentPage>(fetch, `${tournamentApi(params.id)}?brief&${query}`);
  const other = withKey.viewer.participant;
  // An Account comes before any key, so there is no other player to name.
  if (other === own.id && !own.account) redirect(303, `/t/${params.id}`);
  return { own: own.id, other: own.account ? null : other, link: `/t/${params.id}?${query}` };
};
