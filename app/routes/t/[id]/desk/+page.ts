import { requireSignIn } from '$lib/screens/account/signed-in.ts';
import { read, tournamentApi } from '$lib/shared/api/client.ts';
import type { Desk } from '$protocol/answers.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async (event) => {
  await requireSignIn(event);
  return { desk: await read<Desk>(event.fetch, `${tournamentApi(event.params.id)}/desk`) };
};
