import { accountPath } from '$lib/api/links.ts';
import { redirect } from '@sveltejs/kit';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ parent, url }) => {
  const { me } = await parent();
  if (!me.account) redirect(303, accountPath('/sign-in', url));
};
