// With these, a screen gets over what it could not load without anybody's help.
import { pause } from '$lib/shared/api/pause.ts';
import { keep, recall } from '$lib/shared/storage.ts';

const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 15_000;
const ANSWER_MS = 8_000;
const RELOADS = { key: 'reloads', most: 2, withinMs: 10 * 60_000 };

/** Tells whether the server gives this path just now. */
export const isServed = (path = '/healthz'): Promise<boolean> =>
  fetch(path, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );

/**
 * Repeats `attempt` until it gives true or the result is called: ever more rarely, not in a hidden
 * page, and at once when the network or the page comes back.
 */
export function keepTrying(attempt: () => Promise<boolean>): () => void {
  const trying = new AbortController();
  const { signal } = trying;
  void (async () => {
    for (let ms = FIRST_PAUSE_MS; !signal.aborted && !(await attempt()); ms *= 1.5) {
      // The wait is jittered, because a whole hall loses the server in the same moment.
      do await pause(Math.min(ms, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2), signal);
      while (document.hidden && !signal.aborted);
    }
  })();
  return () => trying.abort();
}

/** Tells whether it reloads. A fault that no reload mends must not set off one after another. */
export function reloadIfSeldom(): boolean {
  const now = Date.now();
  const recent = (recall<number[]>(RELOADS.key) ?? []).filter((at) => now - at < RELOADS.withinMs);
  if (recent.length >= RELOADS.most) return false;
  keep(RELOADS.key, [...recent, now]);
  // Where storage is blocked, they cannot be counted.
  if (!recall(RELOADS.key)) return false;
  location.reload();
  return true;
}
