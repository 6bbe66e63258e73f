import { requireSignIn } from '$lib/screens/account/signed-in.ts';
import { read, tournamentApi } from '$lib/shared/api/client.ts';
import type { WayIn } from '$protocol/venues.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async (event) => {
  await requireSignIn(event);
  return { wayIn: await read<WayIn>(event.fetch, `${tournamentApi(event.params.id)}/way-in`) };
};
