import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];

export const figure = (value: number) =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MB`;

export const row = (label: string, text: string) => console.log(`${label.padEnd(52)}${text}`);

export const verdict = (met: boolean) => (met ? 'met' : 'MISSED');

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

export async function serverOn(database: string, env = {}) {
  if (database !== 'postgres' && database !== 'pglite') throw new Error('Name postgres or pglite.');
  const DATABASE_URL = database === 'pglite' ? '' : await newDatabase((await startPostgres()).url);
  return TestServer.start({ DATABASE_URL, ...env });
}

export async function probedServerOn(database: string) {
  const PROBE_FILE = join(scratchFolder(), 'probe.json');
  const NODE_OPTIONS = `--import=${new URL('live/probe.mjs', import.meta.url)}`;
  const server = await serverOn(database, { PROBE_FILE, NODE_OPTIONS });
  async function sample() {
    rmSync(PROBE_FILE, { force: true });
    process.kill(server.pid, 'SIGUSR2');
    return JSON.parse(
      await until(() => existsSync(PROBE_FILE) && readFileSync(PROBE_FILE, 'utf8')),
    );
  }
  return Object.assign(server, { sample });
}
