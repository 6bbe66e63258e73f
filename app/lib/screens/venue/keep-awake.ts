/** Keeps the display on, where the browser allows it: on HTTPS and on localhost. */
export function keepAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  async function ask(): Promise<void> {
    if (!document.hidden) lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
  }
  void ask();
  // The browser takes the lock back whenever the page is hidden.
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void lock?.release();
  };
}
