import { read, tournamentApi } from '$lib/api/client.ts';
import { hydration } from '$lib/ui/hydration.svelte.ts';
import type { TournamentPage } from '$protocol/answers.ts';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ fetch, params, route, untrack }) => {
  // A hall opens the players' page all at once, and each needs only their own table at first.
  const isBrief = !hydration.done && untrack(() => route.id === '/t/[id]');
  const path = tournamentApi(params.id) + (isBrief ? '?brief' : '');
  return { tournament: await read<TournamentPage>(fetch, path) };
};
