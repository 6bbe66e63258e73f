// Tablecall and the baseline go through these same steps, with the same clients.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/socket.ts';
import { median, paced, percentile } from '../measuring.ts';
import type { BareHall } from './bare-hall.ts';
import type { Hall } from './hall.ts';

/** At this pace 1,000 tables report within a minute. */
const EVERY_MS = 60;
const QUIET_MS = 400;
/** Decoding takes long, so this many of those who watch the standings stand for all. */
const DECODED_WATCHERS = 20;

/** Every twentieth phone stays to the end of a Round. What one is sent does not depend on the rest. */
const STAYING = 20;

const phonesOf = (hall: Hall | BareHall) => [...hall.phones.values()];

const bytesEach = (hall: Hall | BareHall) =>
  phonesOf(hall).reduce((sum, { bytes }) => sum + bytes, 0) / hall.phones.size;

const latestNews = (hall: Hall | BareHall) =>
  phonesOf(hall).reduce((latest, { times }) => Math.max(latest, times.at(-1)), 0);

export async function untilQuiet(hall: Hall | BareHall) {
  do await sleep(QUIET_MS);
  while (performance.now() - latestNews(hall) < QUIET_MS);
}

/** Gives the time from asking until the last phone has all of the news, and its size. */
export async function toLastPhone(hall: Hall | BareHall, send: () => Promise<unknown>) {
  await untilQuiet(hall);
  const [before, start] = [bytesEach(hall), performance.now()];
  await send();
  await sleep(QUIET_MS);
  await until(() => phonesOf(hall).every(({ times }) => times.at(-1) > start));
  await untilQuiet(hall);
  return { ms: latestNews(hall) - start, bytes: bytesEach(hall) - before };
}

/** Gives the bytes that those who stay are sent while the other tables report, and the Round ends. */
async function finishRound(hall: Hall | BareHall, reported: number[]) {
  hall.leave(hall.ids.filter((_, i) => i % STAYING !== 0));
  const before = bytesEach(hall);
  for (const index of hall.matches.keys()) if (!reported.includes(index)) await hall.report(index);
  await hall.end();
  await untilQuiet(hall);
  return bytesEach(hall) - before;
}

/**
 * Times the first Results of a Round: to their own table, or to the `share` of the phones that are on
 * the standings. With `whole`, the bytes are those of all the Round.
 */
export async function playRound(hall: Hall | BareHall, { results, share = 0, whole = false }) {
  // The tables are spread over the hall, as a broadcast reaches some sockets before others.
  const count = Math.min(results, hall.matches.length);
  const timed = Array.from({ length: count }, (_, i) =>
    Math.floor((i * hall.matches.length) / count),
  );
  const watchers = new Set(hall.ids.filter((_, i) => share > 0 && i % Math.round(1 / share) === 0));
  const step = Math.ceil(watchers.size / DECODED_WATCHERS);
  const decoded = [...watchers].toReversed().filter((_, i) => i % step === 0);
  const taped = new Set(share > 0 ? decoded : timed.flatMap((index) => hall.matches[index].seats));

  await hall.join({ watchers, taped });
  await untilQuiet(hall);
  const bytesBefore = bytesEach(hall);
  const start = await toLastPhone(hall, () => hall.start());
  const cpuBefore = await hall.cpuMs();
  const reports = await paced(count, EVERY_MS, async (i) => {
    const at = performance.now();
    return { at, seats: hall.matches[timed[i]].seats, mark: await hall.report(timed[i]) };
  });
  await untilQuiet(hall);
  const cpuMs = ((await hall.cpuMs()) - cpuBefore) / count;

  const bytes = bytesEach(hall) - bytesBefore;

  const marks = new Map([...taped].map((id) => [id, hall.marksOf(hall.phones.get(id))]));
  const delays = reports.map(({ at, seats, mark }) => {
    const arrivals = (share > 0 ? decoded : seats).map((id) => {
      const index = marks.get(id).findIndex((brought) => brought >= mark);
      if (index < 0) throw new Error(`A Result never reached the phone of ${id}.`);
      return hall.phones.get(id).times[index];
    });
    return Math.max(...arrivals) - at;
  });
  const laterBytes = whole ? await finishRound(hall, timed) : 0;
  hall.leave();
  return {
    startMs: start.ms,
    cpuMs,
    bytes: bytes + laterBytes,
    median: median(delays),
    p99: percentile(delays, 0.99),
  };
}
