import { onDemand } from '$lib/screens/player/on-demand.svelte.ts';
import { preload } from '$lib/shared/ui/preload.ts';
import type { PageLoad } from './$types';

/** What this viewer sees first is a part of the first page, and all else comes later. */
export const load: PageLoad = async ({ parent }) => {
  const { parts, viewer } = (await parent()).tournament;
  const { status, rounds } = parts.event;
  const isOutsider = !viewer.participant;
  await Promise.all([
    isOutsider && preload(onDemand.wayIn),
    isOutsider && preload(onDemand.tournamentCard),
    rounds.length === 0 && parts.list && preload(onDemand.players),
    status === 'finished' && parts.list && preload(onDemand.rankings),
    status === 'finished' && parts.list
      ? preload(onDemand.standings)
      : isOutsider && rounds.length > 0 && preload(onDemand.pairings),
  ]);
};
