import type * as Engine from '../../../engine/index.ts';
import { median } from '../measuring.ts';

/** The built package, as users get it: tsx would add a call to every closure it compiles. */
export const engine: typeof Engine = await import(
  new URL('../../../dist/engine/index.js', import.meta.url).href
);

/** Prepares fresh input, and gives the call to time on it. */
export type Trial = () => () => unknown;

export function onFreshRecord(
  record: Engine.TournamentRecord,
  call: (record: Engine.TournamentRecord) => unknown,
): Trial {
  const json = JSON.stringify(record);
  return () => {
    const fresh = JSON.parse(json);
    return () => call(fresh);
  };
}

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The clock also counts other processes' turns, and CPU time other threads, so the less is truer. */
function time(call: () => unknown) {
  const cpuBefore = process.cpuUsage();
  const start = performance.now();
  call();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(cpuBefore);
  return Math.min(elapsed, (user + system) / 1000);
}

/**
 * Milliseconds for each trial. They take turns, each for a slice of time, so that all meet the same
 * load. A turn gives its median, and the best turn counts, as other processes only ever add time.
 */
export function race(trials: Trial[], { turns = 5, sliceMs = 40 } = {}) {
  const best = trials.map(() => Infinity);
  for (let turn = 0; turn < turns; turn++) {
    trials.forEach((trial, i) => {
      const times = [];
      for (const until = performance.now() + sliceMs; performance.now() < until;) {
        times.push(time(trial()));
      }
      best[i] = Math.min(best[i], median(times));
    });
  }
  return best;
}
