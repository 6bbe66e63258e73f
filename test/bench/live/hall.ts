import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { TestEvent } from '../../support/event.ts';
import { Person } from '../../support/person.ts';
import { until } from '../../support/socket.ts';
import { inBatches, paced, timed } from '../measuring.ts';
import { Recorder } from './recorder.ts';

const ROUNDS_BEFORE = 4;
const STARTS = 5;
/** One phone in this many reads nothing while the Results come in. */
const SLOW_EVERY = 100;

/** Round 5 in a hall where every player has a socket, and every table reports from a phone. */
export async function playHall(server, players: number, everyMs: number) {
  const guests = Array.from({ length: players }, (_, i) => `Firstname Lastname${i}`);
  const event = await TestEvent.create(server, { guests, swissRounds: 10, roundLengthMs: 3e6 });
  for (let round = 0; round < ROUNDS_BEFORE; round++) await event.playRound();
  const links = await event.read('/guest-links');
  const keyOf = (id) => links[id].split('key=')[1];
  const joinAll = () =>
    Promise.all(Object.keys(links).map((id) => Recorder.inRoom(server, event.api, keyOf(id))));
  const [phones, joinMs] = await timed(joinAll);
  const joinBytes = phones[0].bytes;

  async function untilAllHave(command) {
    await sleep(1_000);
    const index = phones[0].times.length;
    const start = performance.now();
    await event.send(command);
    await until(() => phones.every(({ times }) => times.length > index));
    const ms = Math.max(...phones.map(({ times }) => times[index])) - start;
    return { ms, frame: phones[0].frame(index) };
  }
  await untilAllHave({ type: 'pairRound' });
  const starts = [await untilAllHave({ type: 'startRound' })];
  while (starts.length < STARTS) {
    await untilAllHave({ type: 'takeBackRound' });
    starts.push(await untilAllHave({ type: 'startRound' }));
  }

  const { matches, number } = await event.round();
  const names = Object.fromEntries(guests.map((name, i) => [i + 1, name]));
  const state = { record: await event.read('/record'), names };
  const slow = phones.filter((_, i) => i % SLOW_EVERY === 1);
  for (const { socket } of slow) socket.pause();
  const [before, bytesBefore] = [await server.sample(), phones[0].bytes];
  const reports = await paced(matches.length, everyMs, async (i) => {
    // A phone that reads nothing for this long would miss its pings and be closed.
    if (i % 200 === 100) for (const { socket } of slow) socket.resume();
    if (i % 200 === 110) for (const { socket } of slow) socket.pause();
    const start = performance.now();
    const { version } = await new Person(server).post(
      `${event.api}/commands?key=${keyOf(matches[i].seats[0])}`,
      { type: 'reportResult', id: `report-${i}`, round: number, wins: i % 3 ? [2, 1] : [0, 2] },
    );
    return { start, version };
  });
  const after = await server.sample();
  for (const { socket } of slow) socket.resume();
  await until(() => phones.every(({ times }) => times.length === phones[0].times.length));
  const bytesPerResult = (phones[0].bytes - bytesBefore) / reports.length;

  const openPage = (id) => {
    const headers = { cookie: `tablecall_personal_keys=${event.id}.${keyOf(id)}` };
    return fetch(`${server.url}/t/${event.id}`, { headers }).then((page) => page.text());
  };
  const [pages, pagesMs] = await timed(() => inBatches(Object.keys(links), 100, openPage));
  if (!pages.every((page, i) => page.includes(guests[i])))
    throw new Error('A page lacks its player.');
  const pageBytes = pages.splice(0)[0].length;

  for (const { socket } of phones) socket.terminate();
  const [returned, rejoinMs] = await timed(joinAll);
  const loaded = await server.sample();
  for (const { socket } of returned) socket.terminate();

  async function timeCrash() {
    await server.kill();
    const start = performance.now();
    await server.start();
    for (const { socket } of await joinAll()) socket.terminate();
    return performance.now() - start;
  }

  /** Takes a while, and so is left until nothing else is being measured. */
  async function decodeAll() {
    const view = await event.view();
    const lastArrival = reports.map(() => 0);
    let inStep = 0;
    for (const phone of [...phones, ...returned]) {
      const played = phone.play();
      if (isDeepStrictEqual(played.view, view)) inStep++;
      if (slow.includes(phone) || phone.times.length === 1) continue;
      reports.forEach(({ version }, i) => {
        const at = phone.times[played.versions.findIndex((brought) => brought >= version)];
        lastArrival[i] = Math.max(lastArrival[i], at);
      });
    }
    return { inStep, delays: reports.map(({ start }, i) => lastArrival[i] - start) };
  }

  const perResult = (key) => (after[key] - before[key]) / reports.length;
  return {
    ...{
      joinMs,
      joinBytes,
      pagesMs,
      pageBytes,
      rejoinMs,
      starts,
      bytesPerResult,
      state,
      loaded,
      decodeAll,
      timeCrash,
    },
    sendMsPerResult: perResult('sendMs'),
    cpuMsPerResult: perResult('cpuMs') - perResult('sendMs'),
  };
}
