import { read, tournamentApi } from '$lib/shared/api/client.ts';
import { accountPath, STAFF_PAGE } from '$lib/shared/api/links.ts';
import { lossIn } from '$lib/live/loss.svelte.ts';
import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
import type { KeyFate, TournamentPage } from '$protocol/answers.ts';
import { error, isHttpError, redirect } from '@sveltejs/kit';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ fetch, params, parent, route, untrack, url }) => {
  // A hall opens the players' page all at once, and each needs only their own table at first.
  const isBrief = !hydration.done && untrack(() => route.id === '/t/[id]');
  const path = tournamentApi(params.id) + (isBrief ? '?brief' : '');
  try {
    return { tournament: await read<TournamentPage>(fetch, path) };
  } catch (failure) {
    if (!isHttpError(failure, 404)) throw failure;
    const { me } = await parent();
    if (!me.account && STAFF_PAGE.test(url.pathname)) redirect(303, accountPath('/sign-in', url));
    const { explainNotFound } = await import('$lib/screens/player/extras/explain-loss.ts');
    const fate = failure.body.details?.key as KeyFate | undefined;
    error(404, explainNotFound({ me, loss: lossIn(params.id), fate }, url));
  }
};
