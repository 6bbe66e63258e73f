import { logError } from './logger.ts';

export interface Job {
  /** Runs the job now, or once more after the run that is under way. */
  wake(): void;
  /** Waits for the run that is under way. */
  stop(): Promise<void>;
}

/** Runs work now and then at intervals, never twice at once. A failed run is logged. */
export function repeat(
  doing: string,
  everyMs: number,
  work: (stopped: AbortSignal) => Promise<unknown>,
): Job {
  const stopping = new AbortController();
  let running: Promise<void> | undefined;
  let wanted = false;

  async function run(): Promise<void> {
    while (wanted && !stopping.signal.aborted) {
      wanted = false;
      await work(stopping.signal).catch((error: unknown) => logError(doing, error));
    }
    running = undefined;
  }
  function wake(): void {
    wanted = true;
    if (!stopping.signal.aborted) running ??= run();
  }

  const timer = setInterval(wake, everyMs);
  wake();
  return {
    wake,
    async stop(): Promise<void> {
      clearInterval(timer);
      stopping.abort();
      await running;
    },
  };
}
