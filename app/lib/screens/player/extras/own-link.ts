import { request, tournamentApi } from '$lib/shared/api/client.ts';

/** Returns the path that makes another device, or another address, the viewer's own. */
export const readOwnLink = async (tournament: string): Promise<string> =>
  (await request<{ path: string }>('GET', `${tournamentApi(tournament)}/own-link`)).path;
