import { createHash } from 'node:crypto';
import { createWriteStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { printing } from '../../support/cards.ts';
import { TestEvent } from '../../support/event.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { TestServer } from '../../support/server.ts';
import { cli, percentile, report, rounded, verdict } from '../measuring.ts';

// About the size of Scryfall's file of every printing.
const CARDS = 36_000;
const PRINTINGS = 115_000;
const LINKS = 36;
const MEMORY_MB = 300;

const hash = (text) => createHash('md5').update(text).digest('hex');

function* bulkFile() {
  for (let n = 0; n < PRINTINGS; n++) {
    const id = hash(`card ${n % CARDS}`);
    const link = `https://cards.example/${hash(`printing ${n}`)}?utm_source=api&size=large&face=front`;
    const card = printing(`Card ${id.slice(0, 6)} of ${id.slice(6, 14)}`, {
      oracle_id: id,
      oracle_text: 'Whenever this creature attacks, draw a card. '.repeat(4),
      set: `s${n % 900}`,
      collector_number: `${Math.floor(n / 900)}`,
      ...Object.fromEntries(Array.from({ length: LINKS }, (_, i) => [`link_${i}`, link + i])),
    });
    yield `${JSON.stringify(card)}\n`;
  }
}

/** Linux only. */
const memoryMb = (pid) =>
  /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;

/** Sets a Result twenty times a second, until the work is done. */
async function meanwhile(server, event, work) {
  const from = performance.now();
  const times = [];
  let isDone = false;
  let peak = 0;
  const done = work.finally(() => (isDone = true));
  while (!isDone) {
    const sent = performance.now();
    await event.send({ type: 'setResult', round: 1, table: 1, wins: [2, times.length % 2] });
    times.push(performance.now() - sent);
    peak = Math.max(peak, memoryMb(server.pid));
    await sleep(50);
  }
  await done;
  const at = (share) => rounded(percentile(times, share));
  return {
    seconds: rounded((performance.now() - from) / 1000),
    'peak MB': Math.round(peak),
    'Result, median ms': at(0.5),
    p99: at(0.99),
    worst: at(1),
  };
}

export async function catalogue() {
  const file = join(scratchFolder(), 'cards.jsonl.gz');
  await pipeline(bulkFile(), createGzip({ level: 1 }), createWriteStream(file));
  // The first start builds the database, which takes more memory than a server ever idles with.
  const server = await TestServer.start();
  await server.stop();
  await server.start();
  const event = await TestEvent.create(server, { guests: 64 });
  await event.startRound();
  await sleep(10_000);

  const sync = () => cli(['cards', 'sync', file], server.env);
  const idle = await meanwhile(server, event, sleep(3_000));
  const first = await meanwhile(server, event, sync());
  const refresh = await meanwhile(server, event, sync());
  const typos = Array.from(
    { length: 20 },
    (_, i) => `1 Crd ${hash(`card ${i}`).slice(0, 6)} of abcdefgh`,
  );
  const check = event.person.post('/api/decks/check', { list: typos.join('\n'), format: 'modern' });
  const suggesting = await meanwhile(server, event, check);
  await server.stop();

  const megabytes = Math.round(statSync(file).size / 1e6);
  report(`Loading ${PRINTINGS} printings of ${CARDS} cards (${megabytes} MB gzipped)`, {
    idle,
    first,
    refresh,
    'then names for 20 typos': suggesting,
  });
  const extra = Math.max(first['peak MB'], refresh['peak MB']) - idle['peak MB'];
  console.log(`${extra} MB above idle; under ${MEMORY_MB}: ${verdict(extra < MEMORY_MB)}`);
}
