import { execFile } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Person } from '../support/person.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { freePort, scratchFolder } from '../support/scratch.ts';
import { CLI, newStorage, TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];

export const median = (values: number[]) => percentile(values, 0.5);

export const rounded = (value: number) => Number(value.toPrecision(3));

export const figure = (value: number) =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MB`;

export const row = (label: string, text: string) => console.log(`${label.padEnd(52)}${text}`);

export const verdict = (met: boolean) => (met ? 'met' : 'MISSED');

export function report(title: string, rows: Record<string, object>) {
  console.log(`\n${title}`);
  console.table(rows);
}

/** What the work gives, and the ms it takes. */
export async function timed(work) {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

/** Runs the chosen parts of a benchmark, or all. */
export async function runParts(parts: Record<string, () => unknown>, chosen: string[]) {
  const names = Object.keys(parts);
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${names.join(', ')}`);
  for (const name of chosen.length > 0 ? chosen : names) await parts[name]();
}

/** The ms that a request which needs the database, as every room's does, waits at worst. */
export async function longestWaitDuring(work: Promise<unknown>, person: Person) {
  let [longest, done] = [0, false];
  const ending = work.finally(() => (done = true));
  while (!done) {
    const [, ms] = await timed(() => person.get('/api/me'));
    longest = Math.max(longest, ms);
    await sleep(10);
  }
  await ending;
  return longest;
}

export const cli = (args: string[], env = {}) =>
  promisify(execFile)(process.execPath, [CLI, ...args], {
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
  });

export async function inBatches(items, size: number, work) {
  const results = [];
  for (let i = 0; i < items.length; i += size) {
    results.push(...(await Promise.all(items.slice(i, i + size).map(work))));
  }
  return results;
}

/** Starts each piece of work at its time, however long the others take. */
export async function paced(count: number, everyMs: number, work) {
  const start = performance.now();
  const started = [];
  for (let i = 0; i < count; i++) {
    await sleep(Math.max(0, start + i * everyMs - performance.now()));
    started.push(work(i));
  }
  return Promise.all(started);
}

/** `checkout` is the folder of the build to run. `sample` gives the server's CPU time and memory. */
export async function serverOn(database: string, env = {}, checkout = '.') {
  if (database !== 'postgres' && database !== 'pglite') throw new Error('Name postgres or pglite.');
  const storage =
    database === 'pglite'
      ? await newStorage()
      : { DATA_DIR: scratchFolder(), DATABASE_URL: await newDatabase((await startPostgres()).url) };
  const PROBE_FILE = join(scratchFolder(), 'probe.json');
  const probe = `--import=${new URL('probe.mjs', import.meta.url)}`;
  const server = new TestServer(
    { ...storage, PORT: `${await freePort()}`, PROBE_FILE, ...env },
    { command: [process.execPath, probe, CLI], cwd: checkout },
  );
  await server.start();
  async function sample() {
    rmSync(PROBE_FILE, { force: true });
    process.kill(server.pid, 'SIGUSR2');
    return JSON.parse(
      await until(() => existsSync(PROBE_FILE) && readFileSync(PROBE_FILE, 'utf8')),
    );
  }
  return Object.assign(server, { sample });
}
