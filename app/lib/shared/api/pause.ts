/** Waits, but no longer than until the network or the page comes back, or the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const waiting = new AbortController();
    const timer = setTimeout(wake, ms);

    function wake(): void {
      clearTimeout(timer);
      waiting.abort();
      resolve();
    }

    signal.addEventListener('abort', wake, { signal: waiting.signal });
    window.addEventListener('online', wake, { signal: waiting.signal });
    document.addEventListener('visibilitychange', wake, { signal: waiting.signal });
  });
}

/** The wait is jittered, because a whole hall loses the server in the same moment. */
export const backoffMs = (failures: number): number =>
  Math.min(2_000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
