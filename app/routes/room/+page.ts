import { requireSignIn } from '$lib/screens/account/signed-in.ts';
import { read } from '$lib/shared/api/client.ts';
import type { MyTournament } from '$protocol/answers.ts';
import type { OwnVenue } from '$protocol/venues.ts';
import type { WallSetup } from '$protocol/walls.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async (event) => {
  await requireSignIn(event);
  const [setup, venue, mine] = await Promise.all([
    read<WallSetup>(event.fetch, '/api/me/wall'),
    read<OwnVenue>(event.fetch, '/api/me/venue'),
    read<MyTournament[]>(event.fetch, '/api/me/tournaments'),
  ]);
  return { setup, venue, mine };
};
