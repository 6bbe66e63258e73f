import { request } from '$lib/shared/api/client.ts';
import { forgetViewer } from '$lib/shared/storage.ts';

/** A full load leaves nothing of the Account in memory. */
export function leaveAccount(): void {
  sessionStorage.clear();
  forgetViewer();
  location.assign('/');
}

export async function signOut(path: '/api/sign-ins' | '/api/sign-ins/current'): Promise<void> {
  await request('DELETE', path);
  leaveAccount();
}
