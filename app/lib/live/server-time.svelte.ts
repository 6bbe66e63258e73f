import { untrack } from 'svelte';
import { ServerClock } from './server-clock.ts';

/** Keeps the server's time on a page that has no socket, from the `now` of each answer it reads. */
export function serverTime(latest: () => number): ServerClock {
  const clock = new ServerClock(untrack(latest));
  $effect(() => clock.sample(latest()));
  return clock;
}
