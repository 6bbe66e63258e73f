import { setTimeout as sleep } from 'node:timers/promises';
import { bareBroadcast, eventAndRefetch } from './live/baselines.ts';
import { playHall } from './live/hall.ts';
import {
  figure,
  megabytes,
  median,
  percentile,
  probedServerOn,
  row,
  verdict,
} from './measuring.ts';

const PLAYERS = 2_000;
const EVERY_MS = 60;
const BASELINE_RESULTS = 200;
/** Long enough for the room to be put away, and for V8 to give memory back by itself. */
const AFTERWARDS_MS = 110_000;

/** `live [postgres|pglite]` */
export async function run([database = 'postgres']) {
  const server = await probedServerOn(database);
  // The first small hall warms the server up, so that the second is not charged for compiling.
  await playHall(server, PLAYERS / 10, 5);
  const small = await playHall(server, PLAYERS / 10, EVERY_MS);
  const idle = await server.sample();
  const hall = await playHall(server, PLAYERS, EVERY_MS);
  const ended = sleep(AFTERWARDS_MS);

  const frames = hall.starts.map(({ frame }) => frame);
  const bare = median(await bareBroadcast(PLAYERS, frames));
  const refetch = await eventAndRefetch(PLAYERS, hall.state, BASELINE_RESULTS, EVERY_MS);
  const { inStep, delays } = await hall.decodeAll();
  await ended;
  const afterwards = await server.sample();

  const start = median(hall.starts.map(({ ms }) => ms));
  const [ours, theirs] = [delays, refetch.delays].map((all) => percentile(all, 0.99));
  const compared = (label, text, ratio, met) =>
    row(label, `${text}: ${figure(ratio)}x, ${verdict(met(ratio))}`);
  console.log(
    `${PLAYERS} players and sockets on ${database}, Round 5, a Result every ${EVERY_MS} ms`,
  );
  row('All join', `${figure(hall.joinMs)} ms, ${figure(hall.joinBytes)} B each`);
  row(
    'All load the page',
    `${figure(hall.pagesMs)} ms, ${figure(hall.pageBytes)} B each, unpacked`,
  );
  row('All come back', `${figure(hall.rejoinMs)} ms`);
  compared(
    'Bytes per Result and phone',
    `${figure(hall.bytesPerResult)} against ${figure(refetch.bytes)}`,
    refetch.bytes / hall.bytesPerResult,
    (ratio) => ratio >= 1_000,
  );
  row('  the baseline when its fetches cover several', figure(refetch.bytesUnderLoad));
  compared(
    'Report to the last screen, p99',
    `${figure(ours)} ms against ${figure(theirs)}`,
    theirs / ours,
    (ratio) => ratio >= 4,
  );
  row('  median', `${figure(median(delays))} ms against ${figure(median(refetch.delays))}`);
  compared(
    `Start of a Round (${figure(frames[0].length)} B), median`,
    `${figure(start)} ms against ${figure(bare)}`,
    start / bare,
    (ratio) => ratio <= 2,
  );
  compared(
    'CPU per Result without the sends',
    `${figure(hall.cpuMsPerResult)} ms against ${figure(small.cpuMsPerResult)} at 200`,
    hall.cpuMsPerResult / small.cpuMsPerResult,
    (ratio) => ratio <= 2,
  );
  row('  the sends', `${figure(hall.sendMsPerResult)} ms`);
  const goal = database === 'postgres' ? `, ${verdict(hall.loaded.peak < 600 * 2 ** 20)}` : '';
  row('Memory at its peak', megabytes(hall.loaded.peak) + goal);
  for (const [label, { rss, heapUsed }] of Object.entries({
    before: idle,
    'all back': hall.loaded,
    afterwards,
  })) {
    row(`  ${label}`, `${megabytes(rss)}, ${megabytes(heapUsed)} of it heap`);
  }
  row(
    "Clients with the server's state",
    `${inStep} of ${2 * PLAYERS}, ${verdict(inStep === 2 * PLAYERS)}`,
  );
  row('From a kill -9 until all are back', `${figure(await hall.timeCrash())} ms`);
  process.exit();
}
