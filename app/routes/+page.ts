import { read } from '$lib/shared/api/client.ts';
import type { MyTournament } from '$protocol/answers.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, parent }) => {
  const { me } = await parent();
  return { mine: me.account && (await read<MyTournament[]>(fetch, '/api/me/tournaments')) };
};
