import { read } from '$lib/shared/api/client.ts';
import { queryOf } from '$lib/shared/api/query.ts';
import type { Listing, TournamentSummary } from '$protocol/answers.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ fetch, url: { searchParams } }) => {
  const filters = {
    when: searchParams.get('when') === 'past' ? 'past' : '',
    name: searchParams.get('name')?.trim() ?? '',
    format: searchParams.get('format')?.trim() ?? '',
    location: searchParams.get('location')?.trim() ?? '',
  };
  const query = queryOf({ ...filters, after: searchParams.get('after') });
  const listing = await read<Listing<TournamentSummary>>(fetch, `/api/tournaments${query}`);
  return { filters, listing };
};
