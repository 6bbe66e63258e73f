import { page } from '$app/state';
import type { Me } from '$protocol/answers.ts';
import type { Networks } from '$protocol/networks.ts';
import { createSubscriber } from 'svelte/reactivity';
import { request } from './client.ts';

const THIS_MACHINE = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const ASK_EVERY_MS = 3_000;
const ELSEWHERE_EVERY = 4;

/** This is set only in a browser, so no visitor's page is rendered with another's. */
let latest = $state.raw<Networks>();
let choices = 0;
let skipped = 0;

async function ask(): Promise<void> {
  // On another device the answer changes only when an Admin sets the public address.
  if (latest?.publicUrl === null && ++skipped % ELSEWHERE_EVERY > 0) return;
  const before = choices;
  const answer = await request<Networks>('GET', '/api/networks').catch(() => undefined);
  if (answer && choices === before) latest = answer;
}

/** The wall follows the desk's choice, and the laptop from one Wi-Fi to the next. */
const followWhileShown = createSubscriber(() => {
  void ask();
  const timer = setInterval(ask, ASK_EVERY_MS);
  return () => clearInterval(timer);
});

/** Returns the server's networks to a page that is open on its own machine, and is reactive. */
export function ownNetworks(): Networks | undefined {
  followWhileShown();
  return latest;
}

export async function chooseNetwork(publicUrl: string): Promise<void> {
  latest = await request<Networks>('PUT', '/api/networks', { publicUrl });
  choices++;
}

/** Returns the address at which another device opens a path of this server. */
export function linkForPhones(path: string): string {
  const { hostname, origin } = page.url;
  const atFirst = THIS_MACHINE.test(hostname) ? (page.data.me as Me).publicUrl : origin;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read at once, never changed
  return new URL(path, ownNetworks()?.publicUrl ?? atFirst).href;
}
