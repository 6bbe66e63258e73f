import { read } from '$lib/shared/api/client.ts';
import type { MyTournament } from '$protocol/answers.ts';
import type { Running } from '$protocol/walls.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, parent }) => {
  const { me } = await parent();
  const mine = me.account && (await read<MyTournament[]>(fetch, '/api/me/tournaments'));
  const organizes = mine?.some(({ organizing }) => organizing);
  return { mine, running: organizes ? await read<Running>(fetch, '/api/me/running') : null };
};
