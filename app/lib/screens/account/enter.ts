import { goto } from '$app/navigation';
import { page } from '$app/state';
import { request } from '$lib/shared/api/client.ts';
import { nextPath } from '$lib/shared/api/links.ts';
import { keep, NOTE_KEY } from '$lib/shared/storage.ts';
import { holdCode } from './unsaved-code.svelte.ts';

type Way = '/api/accounts' | '/api/sign-ins' | '/api/recoveries';

export async function signInBy(way: Way, body: object): Promise<void> {
  const { recoveryCode = null } = await request<{ recoveryCode?: string }>('POST', way, body);
  // A sign-in that was ended from elsewhere has left its table behind.
  keep(NOTE_KEY);
  holdCode(recoveryCode);
}

/** Signs in, and goes on to where the visitor was heading. */
export async function enter(way: Way, body: object): Promise<void> {
  await signInBy(way, body);
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- served at the root
  await goto(nextPath(page.url), { invalidateAll: true, replaceState: true });
}
