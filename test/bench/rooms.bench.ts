import { setTimeout as sleep } from 'node:timers/promises';
import { FRAME } from '../../server/protocol/room-state.ts';
import { TestEvent } from '../support/event.ts';
import { Person } from '../support/person.ts';
import { TestSocket } from '../support/socket.ts';
import {
  figure,
  inBatches,
  megabytes,
  paced,
  median,
  percentile,
  row,
  serverOn,
} from './measuring.ts';

const TOURNAMENTS = 500;
const EVERY_MS = 10;

const spread = (delays) =>
  `median ${figure(median(delays))} ms, p99 ${figure(percentile(delays, 0.99))}, worst ${figure(Math.max(...delays))}`;

/** The ms from sending a command until the Tournament's socket shows it. */
async function untilShown({ event, socket }, command) {
  const start = performance.now();
  let stopListening;
  const shown = new Promise((resolve) => (stopListening = socket.room.onMessage(FRAME, resolve)));
  await Promise.all([event.send(command), shown]);
  stopListening();
  return performance.now() - start;
}

/** `rooms [postgres|pglite]`: many small Tournaments, and what a large job does to them. */
export async function run([database = 'postgres']) {
  const server = await serverOn(database);
  const owner = await Person.withAccount(server);
  const rooms = await inBatches(Array.from({ length: TOURNAMENTS }), 20, async () => {
    const event = await TestEvent.create(server, { owner, guests: 8, roundLengthMs: 3e6 });
    await event.startRound();
    return { event, socket: await TestSocket.open(event) };
  });
  const delays = await paced(TOURNAMENTS * 4, EVERY_MS, (i) => {
    const table = Math.floor(i / TOURNAMENTS) + 1;
    return untilShown(rooms[i % TOURNAMENTS], { type: 'setResult', round: 1, table, wins: [2, 0] });
  });
  console.log(`${TOURNAMENTS} Tournaments of 8 on ${database}, a Result every ${EVERY_MS} ms`);
  row('Result to its screen', spread(delays));
  row('Memory', megabytes((await server.sample()).rss));

  async function whileDoing(label, job) {
    let done = false;
    const running = job().finally(() => (done = true));
    const waits = [];
    while (!done) {
      waits.push(await untilShown(rooms[0], { type: 'addTime', ms: 1 }));
      await sleep(EVERY_MS);
    }
    await running;
    row(`Another room's clock while ${label}`, spread(waits));
  }
  for (const [label, settings] of Object.entries({
    'one-on-one': {},
    pods: { ruleset: 'topdeck', tableSize: 4 },
  })) {
    const large = await TestEvent.create(server, {
      owner,
      guests: 10_000,
      swissRounds: 9,
      ...settings,
    });
    for (let round = 0; round < 4; round++) {
      await large.send({ type: 'pairRound' });
      const { matches, byes } = await large.preview();
      const won = ({ seats }) => ({ seats, wins: seats.map((_, seat) => Number(seat === 0)) });
      await large.send({ type: 'enterRound', matches: matches.map(won), byes });
    }
    await whileDoing(`10,000 pair, ${label}`, async () => {
      for (let i = 0; i < 5; i++) await large.send({ type: 'pairRound', again: true });
      await large.send({ type: 'startRound' });
    });
  }
  process.exit();
}
