import { partsPath } from '$lib/live/subscription.ts';
import { loadWayIn } from '$lib/live/way-in.svelte.ts';
import { read } from '$lib/shared/api/client.ts';
import type { PartsAnswer } from '$protocol/parts.ts';
import type { FirstLook } from './shown.ts';

/** One event that cannot be read must not take the others off the wall, so this never throws. */
export const loadEvent = (
  fetch: typeof globalThis.fetch,
  id: string,
): Promise<FirstLook | undefined> =>
  Promise.all([
    read<PartsAnswer>(fetch, partsPath(id, { field: true })),
    loadWayIn(fetch, id),
  ]).then(
    ([page, wayIn]) => ({ page, wayIn }),
    () => undefined,
  );
