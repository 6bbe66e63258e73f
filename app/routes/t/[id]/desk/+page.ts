import { read, tournamentApi } from '$lib/api/client.ts';
import { accountPath } from '$lib/api/links.ts';
import type { Desk } from '$protocol/answers.ts';
import { redirect } from '@sveltejs/kit';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params, parent, url }) => {
  const { me } = await parent();
  if (!me.account) redirect(303, accountPath('/sign-in', url));
  return { desk: await read<Desk>(fetch, `${tournamentApi(params.id)}/desk`) };
};
