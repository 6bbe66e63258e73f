import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { percentile } from '../measuring.ts';

const TASKS = ['disabled-by-default-devtools.timeline', 'blink.user_timing', '__metadata'];
const STACKS = ['devtools.timeline', 'v8.execute', 'disabled-by-default-v8.cpu_profiler'];
const MARK = 'bench-step';

export interface Steps {
  count: number;
  step: (turn: number) => Promise<unknown>;
  /** For what follows a step to be done. */
  settleMs: number;
}

/**
 * Takes the longest task of the page's main thread after each step. `median` and `worst` are of
 * their durations. `cpu` is the worst in thread time, which other processes disturb less.
 */
export async function longestTasks(browser: Browser, page: Page, steps: Steps, path?: string) {
  await browser.startTracing(page, { path, categories: path ? [...TASKS, ...STACKS] : TASKS });
  for (let turn = 0; turn < steps.count; turn++) {
    await page.evaluate(`void performance.mark('${MARK}')`);
    await steps.step(turn);
    await sleep(steps.settleMs);
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));

  const marks = traceEvents.filter(({ name }) => name === MARK).sort((a, b) => a.ts - b.ts);
  if (marks.length !== steps.count) throw new Error('The trace is not complete.');
  const tasks = traceEvents.filter(({ name, dur }) => name === 'RunTask' && dur);
  const longest = (key: string) =>
    marks.map(({ ts, pid, tid }, turn) => {
      const end = marks[turn + 1]?.ts ?? Infinity;
      const own = tasks.filter((task) => task.pid === pid && task.tid === tid);
      const within = own.filter((task) => task.ts >= ts && task.ts < end);
      return within.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000;
    });
  return {
    median: percentile(longest('dur'), 0.5),
    worst: Math.max(...longest('dur')),
    cpu: Math.max(...longest('tdur')),
  };
}
