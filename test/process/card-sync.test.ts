import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { adminOf } from '../support/admin.ts';
import { CARDS, jsonLines, MockScryfall, printing } from '../support/cards.ts';
import { Person } from '../support/person.ts';
import { scratchFolder } from '../support/scratch.ts';
import { newStorage, tablecall, TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const DECK_CARDS = new Set(CARDS.map(({ name }) => name)).size;
const MANY = Array.from({ length: 3_000 }, (_, i) => printing(`Newcomer ${i}`));

const downloading = suite('Downloading the card catalogue');
let Catalogue, CardSync, database, scryfall, sync;

const built = (path) => import(pathToFileURL(`dist/server/${path}.js`).href);

async function knows(name) {
  const edition = await new Catalogue(database.sql).current();
  return (await edition?.identify([{ name, quantity: 1, zone: 'main' }]))?.[0].card !== undefined;
}

let published = 0;

function publish(cards) {
  scryfall.updatedAt = new Date(Date.UTC(2026, 7, ++published)).toISOString();
  scryfall.file = gzipSync(jsonLines(cards));
}

const failureOf = (done) =>
  done.then(
    () => 'none',
    ({ message }) => message,
  );

downloading.before(async () => {
  ({ Catalogue } = await built('cards/catalogue'));
  ({ CardSync } = await built('cards/sync'));
  const { openDatabase } = await built('store/database');
  const { DATA_DIR, DATABASE_URL } = await newStorage();
  database = await openDatabase({ dataDir: DATA_DIR, databaseUrl: DATABASE_URL });
});
downloading.before.each(async () => {
  scryfall = await MockScryfall.start();
  sync = new CardSync(database.sql, true, scryfall.url);
});
downloading.after.each(async () => {
  await sync.stop();
  scryfall.close();
});
downloading.after(() => database.close());

downloading('with CARD_SYNC off nothing is fetched', async () => {
  const off = new CardSync(database.sql, false, scryfall.url).keepFresh();
  assert.match(await failureOf(off.run()), 'CARD_SYNC is off');
  await off.stop();
  assert.equal([scryfall.downloads, await knows('Forest')], [[], false]);
});

downloading(
  'a server fetches it by itself, and again only when Scryfall has a newer one',
  async () => {
    sync.keepFresh();
    await until(async () => (await sync.status()).cards === DECK_CARDS);
    assert.ok(await knows('Forest'));
    await sync.run();
    assert.equal(scryfall.downloads, ['default_cards']);

    publish([...CARDS, printing('Newcomer')]);
    await database.sql`update card_catalogue set checked_at = now() - interval '4 days'`;
    const later = new CardSync(database.sql, true, scryfall.url).keepFresh();
    await until(() => knows('Newcomer'));
    await later.stop();
  },
);

const half = (file) => file.subarray(0, file.length / 2);

for (const [what, send, problem] of [
  ['is refused', (response) => response.writeHead(429).end(), /status 429/],
  ['breaks off', (response) => response.write(half(scryfall.file), () => response.destroy()), /./],
  ['ends early', (response) => response.end(half(scryfall.file)), /unexpected end/],
  ["is a Wi-Fi's sign-in page", (response) => response.end('<html>Welcome</html>'), /Line 1 /],
  ['is empty', (response) => response.end(gzipSync('')), /no cards/],
]) {
  downloading(`a download that ${what} leaves the old catalogue`, async () => {
    publish(MANY);
    scryfall.send = send;
    assert.match(await failureOf(sync.run()), problem);
    const { failure, progress } = await sync.status();
    assert.match(failure.message, problem);
    assert.equal([progress, await knows('Forest'), await knows('Newcomer 1')], [null, true, false]);
  });
}

downloading('a sync shows its progress, runs alone, and can be stopped', async () => {
  publish(MANY);
  scryfall.send = (response) => response.write(half(scryfall.file));
  const { done } = await sync.start();
  await until(async () => (await sync.status()).progress?.cards > 0);
  const { fraction } = (await sync.status()).progress;
  assert.ok(fraction > 0 && fraction < 1);
  assert.match(await failureOf(new CardSync(database.sql, true, scryfall.url).run()), 'already');
  assert.equal([await knows('Forest'), await knows('Newcomer 1')], [true, false]);
  await sync.stop();
  assert.match(await failureOf(done), 'stopped');
});

downloading('a sync that died with its process is taken over', async () => {
  await database.sql`
    update card_catalogue set sync = gen_random_uuid(), sync_heard_at = now() - interval '2 min'`;
  assert.is((await sync.status()).progress, null);
  publish(MANY);
  await sync.run();
  assert.equal([await knows('Forest'), await knows('Newcomer 2999')], [false, true]);
});

downloading('a refresh keeps a catalogue in all languages, or in English', async () => {
  const { stream } = await built('cards/sources');
  const load = (cards) => sync.run(stream(Readable.from([Buffer.from(jsonLines(cards))])));
  const german = CARDS.map((card) => ({ ...card, lang: 'de', printed_name: `Der ${card.name}` }));
  await load([...CARDS, ...german]);
  for (const name of ['Neuling', 'Nachzügler']) {
    publish([...CARDS, ...german, printing('Newcomer', { lang: 'de', printed_name: name })]);
    await sync.run();
    assert.ok(await knows(name));
  }
  await load(CARDS);
  await sync.run();
  assert.equal(scryfall.downloads, ['all_cards', 'all_cards', 'default_cards']);
});

downloading.run();

const verb = suite('tablecall cards sync');

const cardsSync = ({ env }, ...args) => tablecall(env, 'cards', 'sync', ...args);

function fileOf(content) {
  const path = join(scratchFolder(), 'cards');
  writeFileSync(path, content);
  return path;
}

verb('loads a file, through a running server or by itself', async () => {
  const server = await TestServer.start();
  const check = () =>
    new Person(server).post('/api/decks/check', { list: '60 Forest', format: 'modern' });
  const { verdict, unchecked } = await check();
  assert.equal([verdict, unchecked], ['not-checked', 'no-catalogue']);

  assert.match(
    await cardsSync(server, fileOf(jsonLines(CARDS))),
    `0: The catalogue has ${DECK_CARDS}`,
  );
  assert.is((await check()).verdict, 'legal');
  assert.match(await cardsSync(server, fileOf(`{}\n${jsonLines(MANY)}`)), /^1: .*Line 1 /);
  assert.match(await cardsSync(server, 'no-such-file'), '1: Cannot read no-such-file');
  assert.match(await cardsSync(server), '1: CARD_SYNC is off');
  assert.is((await check()).verdict, 'legal');

  const player = await Person.withAccount(server);
  for (const method of ['GET', 'POST', 'PUT']) {
    assert.is((await player.request(method, '/api/admin/cards')).status, 403);
  }
  const refused = await (await adminOf(server)).request('POST', '/api/admin/cards');
  assert.is(refused.body.code, 'card-sync-off');

  await server.stop();
  assert.match(
    await cardsSync(server, fileOf(gzipSync(jsonLines(MANY)))),
    '0: The catalogue has 3000',
  );
});

verb.run();
