import { invalidate, invalidateAll } from '$app/navigation';
import { navigating, page } from '$app/state';
import { request } from '$lib/shared/api/client.ts';
import type { Me } from '$protocol/answers.ts';
import { untrack } from 'svelte';
import type { LiveTournament } from './tournament.svelte.ts';

const ROLES = ['organizer', 'judge', 'participant'] as const;

/** A role that the viewer had while this page was open. The server tells no outsider of it. */
export interface Loss {
  tournament: string;
  name: string;
  role: (typeof ROLES)[number];
  participant: string | null;
  /** `username` says whose role it was. A Guest has none. */
  username: string | undefined;
}

/** Only a browser writes this. While `isChecking`, a sign-out or a Lock may still be the cause. */
export const losses: { latest?: Loss; isChecking?: boolean } = $state({});

export const lossIn = (tournament: string): Loss | undefined =>
  losses.latest?.tournament === tournament ? losses.latest : undefined;

/** Loading anew only upon a change keeps the desk from being refused its own data. */
async function rereadAccount(): Promise<void> {
  const known: Me = page.data.me;
  if (!known.account && !known.signedOut) return;
  const { account } = await request<Me>('GET', '/api/me').catch(() => known);
  if (JSON.stringify(account) !== JSON.stringify(known.account)) await invalidate('/api/me');
}

/** Notes the roles that the viewer loses, and brings the rest of the page in line with them. */
export function watchRoles(live: LiveTournament): void {
  let held = live.viewer;

  function compare(viewer?: typeof held): void {
    const changed = ROLES.filter((role) => !held[role] !== !viewer?.[role]);
    const role = changed.find((one) => held[one]);
    const earlier = lossIn(live.id);
    if (role) {
      const { name } = live.view.settings;
      const { username } = page.data.me.account ?? {};
      losses.latest = { tournament: live.id, name, role, participant: held.participant, username };
    } else if (earlier && viewer?.[earlier.role]) losses.latest = undefined;
    if (!viewer) return;
    held = viewer;
    if (changed.length === 0) return;
    losses.isChecking = true;
    void rereadAccount().finally(() => (losses.isChecking = false));
  }

  $effect.pre(() => {
    const viewer = live.gone ? undefined : live.viewer;
    untrack(() => compare(viewer));
  });
  // The error page says why, and heals. Somebody who is leaving anyway must not be held back.
  $effect(() => {
    if (live.gone && !navigating.to) void invalidateAll();
  });
}
