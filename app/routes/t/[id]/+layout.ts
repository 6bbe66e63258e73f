import { read, tournamentApi } from '$lib/api/client.ts';
import type { TournamentPage } from '$protocol/answers.ts';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ fetch, params }) => ({
  tournament: await read<TournamentPage>(fetch, tournamentApi(params.id)),
});
