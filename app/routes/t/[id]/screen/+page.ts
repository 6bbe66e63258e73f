import { loadWayIn } from '$lib/live/way-in.svelte.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, params }) => ({
  bare: true,
  wayIn: await loadWayIn(fetch, params.id),
});
