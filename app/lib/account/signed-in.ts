import { nextPath } from '$lib/api/links.ts';
import type { Me } from '$protocol/answers.ts';
import { redirect } from '@sveltejs/kit';

export async function leaveIfSignedIn(event: {
  url: URL;
  parent: () => Promise<{ me: Me }>;
}): Promise<void> {
  const { me } = await event.parent();
  if (me.account) redirect(303, nextPath(event.url));
}
