import { accountPath, nextPath } from '$lib/shared/api/links.ts';
import type { Me } from '$protocol/answers.ts';
import { redirect } from '@sveltejs/kit';

interface Visit {
  url: URL;
  parent: () => Promise<{ me: Me }>;
}

export async function leaveIfSignedIn({ url, parent }: Visit): Promise<void> {
  const { me } = await parent();
  if (me.account) redirect(303, nextPath(url));
}

export async function requireSignIn({
  url,
  parent,
}: Visit): Promise<{ account: NonNullable<Me['account']> }> {
  const { account } = (await parent()).me;
  return { account: account ?? redirect(303, accountPath('/sign-in', url)) };
}
