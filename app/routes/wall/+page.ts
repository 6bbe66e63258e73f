import { requireSignIn } from '$lib/screens/account/signed-in.ts';
import { loadEvent } from '$lib/screens/venue/wall/load.ts';
import { read } from '$lib/shared/api/client.ts';
import type { WallPage } from '$protocol/walls.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async (event) => {
  const { fetch, url } = event;
  const key = url.searchParams.get('key');
  if (key === null) await requireSignIn(event);
  const path = key === null ? '/api/wall' : `/api/wall?${new URLSearchParams({ key })}`;
  const wall = await read<WallPage>(fetch, path);
  const looks = wall.tournaments.map(async ({ id }) => [id, await loadEvent(fetch, id)] as const);
  return { bare: true, path, wall, events: Object.fromEntries(await Promise.all(looks)) };
};
