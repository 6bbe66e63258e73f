import { requireSignIn } from '$lib/screens/account/signed-in.ts';
import { read } from '$lib/shared/api/client.ts';
import { queryOf } from '$lib/shared/api/query.ts';
import type { Listing, ManagedAccount, StatisticsSnapshot } from '$protocol/answers.ts';
import type { AddressStatus } from '$protocol/networks.ts';
import type { ServerStatus } from '$protocol/operating.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, url, parent }) => {
  const { account } = await requireSignIn({ url, parent });
  const search = url.searchParams.get('search') ?? '';
  const query = queryOf({ search, after: url.searchParams.get('after') });
  const [accounts, snapshots, status, address] = await Promise.all([
    read<Listing<ManagedAccount>>(fetch, `/api/admin/accounts${query}`),
    read<StatisticsSnapshot[]>(fetch, '/api/admin/statistics'),
    read<ServerStatus>(fetch, '/api/admin/server'),
    read<AddressStatus>(fetch, '/api/admin/address'),
  ]);
  return { account, search, accounts, snapshots, status, address };
};
