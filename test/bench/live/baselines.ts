import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from '../../support/scratch.ts';
import { until } from '../../support/socket.ts';
import { inBatches, paced } from '../measuring.ts';
import { Recorder } from './recorder.ts';

async function withBaseline(use) {
  const child = fork(new URL('baseline-server.ts', import.meta.url));
  onExit(() => child.kill());
  const [port] = await once(child, 'message');
  const url = `http://127.0.0.1:${port}`;
  const post = (path, body) => fetch(url + path, { method: 'POST', body }).then((r) => r.text());
  return use(url, post).finally(() => child.kill());
}

const times = (count) => Array.from({ length: count });

/** For each frame, the ms from asking for its broadcast until the last socket has it. */
export const bareBroadcast = (phones: number, frames: Buffer[]) =>
  withBaseline(async (url, post) => {
    const recorders = await inBatches(times(phones), 200, () =>
      Recorder.of(url.replace('http', 'ws')),
    );
    const delays = [];
    for (const [i, frame] of frames.entries()) {
      await sleep(1_000);
      const start = performance.now();
      await post('/broadcast', frame);
      await until(() => recorders.every((recorder) => recorder.times.length > i));
      delays.push(Math.max(...recorders.map((recorder) => recorder.times[i])) - start);
    }
    for (const { socket } of recorders) socket.terminate();
    return delays;
  });

/** Hears an event and fetches the standings; one fetch at a time, so that it never falls behind. */
async function refetchingPhone(url) {
  const agent = new Agent({ keepAlive: true });
  const phone = { seen: [], bytes: 0, close: () => agent.destroy() };
  let [announced, fetching] = [0, false];
  const shown = () => phone.seen.at(-1)?.version ?? 0;
  async function refetch() {
    for (fetching = true; shown() < announced;) {
      const [response] = await once(get(`${url}/standings`, { agent }), 'response');
      await once(
        response.on('data', (chunk) => (phone.bytes += chunk.length)),
        'end',
      );
      phone.seen.push({ version: Number(response.headers.etag), at: performance.now() });
    }
    fetching = false;
  }
  const [feed] = await once(get(`${url}/feed`, { agent }), 'response');
  feed
    .on('error', () => {})
    .on('data', (chunk) => {
      phone.bytes += chunk.length;
      announced = Number(String(chunk).match(/\d+/g).at(-1));
      if (!fetching) void refetch();
    });
  return Object.assign(phone, { shown });
}

/** `bytes` is for a Result alone: under load one fetch covers several, and the delay pays for it. */
export const eventAndRefetch = (count: number, state, results: number, everyMs: number) =>
  withBaseline(async (url, post) => {
    await post('/record', JSON.stringify(state));
    const phones = await inBatches(times(count), 200, () => refetchingPhone(url));
    const report = (table) => post('/result', JSON.stringify({ table, wins: [2, 1] }));
    const allShow = (version) => until(() => phones.every((phone) => phone.shown() >= version));
    const sent = () => phones.reduce((sum, phone) => sum + phone.bytes, 0) / count;

    await report(1);
    await allShow(1);
    const bytes = sent();
    const starts = await paced(results, everyMs, async (i) => {
      const start = performance.now();
      await report(i + 2);
      return start;
    });
    await allShow(results + 1);
    const delays = starts.map((start, i) => {
      const arrivals = phones.map(({ seen }) => seen.find(({ version }) => version >= i + 2).at);
      return Math.max(...arrivals) - start;
    });
    const bytesUnderLoad = (sent() - bytes) / results;
    for (const phone of phones) phone.close();
    return { bytes, bytesUnderLoad, delays };
  });
