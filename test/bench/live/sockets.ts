// These parts put a socket or a request in the place of each phone.
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { scratchFolder } from '../../support/scratch.ts';
import { median, timed } from '../measuring.ts';
import { namesOf } from '../phone/late-event.ts';
import { BareHall } from './bare-hall.ts';
import { ask, forAll } from './client.ts';
import { Hall } from './hall.ts';
import { playRound, toLastPhone, untilQuiet } from './round.ts';
import type { Part } from './sheet.ts';

const STARTS = 3;
const EVENING = { players: 32, rounds: 5 };

/** A small hall goes first, so that the measured one is not charged for compiling. */
async function warmedUp(server) {
  const hall = await Hall.create(server, 400);
  await hall.join();
  await hall.start();
  for (const index of hall.matches.keys()) await hall.report(index);
  hall.leave();
  return server;
}

async function withBare(players: number, use) {
  const hall = await BareHall.create(players);
  for (let i = 0; i < 200; i++) await hall.broadcast('{}');
  return use(hall).finally(() => hall.stop());
}

async function roundFigures(inHall, { players, results }) {
  const small = await inHall(players / 10, (hall) => playRound(hall, { results }));
  const large = await inHall(players, (hall) => playRound(hall, { results, whole: true }));
  return {
    'Server CPU per Result, ms': large.cpuMs,
    'The same against a tenth of the hall': large.cpuMs / small.cpuMs,
    'A whole Round, B a phone': large.bytes,
    'A Result to its own table, median ms': large.median,
    'A Result to its own table, p99 ms': large.p99,
  };
}

export const round: Part = {
  async ours(start, options) {
    const server = await warmedUp(await start());
    return roundFigures(async (size, use) => use(await Hall.create(server, size)), options);
  },
  bare: (options) => roundFigures(withBare, options),
};

export const watching: Part = {
  async ours(start, { players, results }) {
    const server = await warmedUp(await start());
    const figures = {};
    for (const [who, share] of Object.entries({ 'A fifth': 1 / 5, All: 1 })) {
      const hall = await Hall.create(server, players);
      const played = await playRound(hall, { results: Math.ceil(results / 2), share });
      Object.assign(figures, {
        [`${who} on the standings: CPU per Result, ms`]: played.cpuMs,
        [`${who} on the standings: a Result to them, p99 ms`]: played.p99,
        [`${who} on the standings: a Round's start, ms`]: played.startMs,
        [`${who} on the standings: the start and those Results, B a phone`]: played.bytes,
      });
    }
    return figures;
  },
};

const START = "A Round's start to the last of the crowd, ms";
const START_BYTES = 'Its size, B a phone';
const REJOIN = 'From then until the crowd is back, ms';

async function crowdFigures(hall: Hall | BareHall, send, undo) {
  const [, joinMs] = await timed(() => hall.join());
  const starts = [];
  while (starts.length < STARTS) {
    await undo();
    starts.push(await toLastPhone(hall, send));
  }
  hall.leave();
  return {
    [REJOIN]: joinMs,
    [START]: median(starts.map(({ ms }) => ms)),
    [START_BYTES]: median(starts.map(({ bytes }) => bytes)),
  };
}

/** The crowd comes back after a crash, and then its Round is taken back and started again. */
export const crowd: Part = {
  async ours(start, { crowd }) {
    const hall = await Hall.create(await start(), crowd);
    await hall.start();
    await hall.server.kill();
    const [, startMs] = await timed(() => hall.server.start());
    return {
      'From kill -9 until it serves, ms': startMs,
      ...(await crowdFigures(
        hall,
        () => hall.start(),
        () => hall.takeBack(),
      )),
    };
  },
  bare: ({ crowd }, ours) =>
    withBare(crowd, (hall) => {
      const text = 'x'.repeat(ours[START_BYTES]);
      return crowdFigures(
        hall,
        () => hall.broadcast(text),
        () => {},
      );
    }),
};

const pageOf = (hall: Hall, id: string) =>
  ask('GET', `${hall.server.url}/t/${hall.event.id}`, {
    cookie: `tablecall_personal_keys=${hall.event.id}.${hall.keyOf(id)}`,
    'accept-encoding': 'gzip',
  });

export const pages: Part = {
  async ours(start, { players }) {
    const hall = await Hall.create(await start(), players);
    await hall.start();
    const [pages, ms] = await timed(() => forAll(hall.ids, (id) => pageOf(hall, id)));
    if (!namesOf(players).every((name, i) => gunzipSync(pages[i]).includes(name)))
      throw new Error('A page lacks its player.');
    return { 'All phones load the page, ms': ms };
  },
};

async function playEvening(server) {
  const hall = await Hall.create(server, EVENING.players, 0);
  const { event } = hall;
  await hall.join();
  for (let round = 1; round <= EVENING.rounds; round++) {
    hall.matches = (await event.startRound()).matches;
    await forAll(hall.ids, (id) => pageOf(hall, id));
    for (const screen of ['desk', 'screen']) await event.person.get(`/t/${event.id}/${screen}`);
    for (const index of hall.matches.keys()) await hall.report(index, round);
    await hall.end();
    await untilQuiet(hall);
  }
  await event.send({ type: 'finishTournament' });
  hall.leave();
}

export const memory: Part = {
  async ours(start, { rest }) {
    const [first, later] = [await start({ DATA_DIR: scratchFolder() }), await start()];
    await later.stop();
    await later.start();
    const megabytes = async (server) => (await server.sample()).rss / 2 ** 20;
    const figures = {};
    await playEvening(later);
    figures['Memory right after an evening of 32, MB'] = await megabytes(later);
    await playEvening(first);
    figures['Memory right after it on a first start, MB'] = await megabytes(first);
    // The evening takes seconds. In a real one, V8 has pauses in which to give memory back.
    const rested = (server) => sleep(rest * 1_000).then(() => megabytes(server));
    figures[`Memory ${rest} s later, MB`] = rested(later);
    figures[`Memory ${rest} s later on a first start, MB`] = rested(first);
    return figures;
  },
};
