import { read } from '$lib/shared/api/client.ts';
import { accountPath, STAFF_PAGE } from '$lib/shared/api/links.ts';
import { lossIn } from '$lib/live/loss.svelte.ts';
import { partsPath, showsField, withRankings } from '$lib/live/subscription.ts';
import { preload } from '$lib/shared/ui/preload.ts';
import type { KeyFate } from '$protocol/answers.ts';
import type { PartsAnswer } from '$protocol/parts.ts';
import { error, isHttpError, redirect } from '@sveltejs/kit';
import type { LayoutLoad } from './$types';

/** Only the programs that preview a link read this, and they run no script. */
async function previewOf({ parts }: PartsAnswer): Promise<string> {
  if (!import.meta.env.SSR) return '';
  const { summaryOf } = await import('$lib/screens/player/event-facts.ts');
  return summaryOf(parts.event, parts.overview.size);
}

export const load: LayoutLoad = async ({ fetch, params, parent, route, untrack, url }) => {
  const field = untrack(() => showsField(route));
  const path = partsPath(params.id, { field });
  if (field) await preload(withRankings);
  try {
    const tournament = await read<PartsAnswer>(fetch, path);
    return { tournament, summary: await previewOf(tournament) };
  } catch (failure) {
    if (!isHttpError(failure, 404)) throw failure;
    const { me } = await parent();
    if (!me.account && STAFF_PAGE.test(url.pathname)) redirect(303, accountPath('/sign-in', url));
    const { explainNotFound } = await import('$lib/screens/player/extras/explain-loss.ts');
    const fate = failure.body.details?.key as KeyFate | undefined;
    error(404, explainNotFound({ me, loss: lossIn(params.id), fate }, url));
  }
};
