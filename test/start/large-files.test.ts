import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { IMPORT, imported, refusedImport } from '../support/importing.ts';
import { Person } from '../support/person.ts';
import { scratchFolder } from '../support/scratch.ts';
import { preloading, tablecall, TestServer } from '../support/server.ts';
import { TestSocket, until } from '../support/socket.ts';

const MEGABYTE = 2 ** 20;
const folder = scratchFolder();
const [SIZES, BACKUP] = [join(folder, 'sizes'), join(folder, 'backup.gz')];

// Notes how much each exchange with the embedded database carries, which is what others wait for.
const MEASURING = `
  import { appendFileSync } from 'node:fs';
  import { Duplex } from 'node:stream';
  for (const method of ['write', 'push']) {
    const original = Duplex.prototype[method];
    Duplex.prototype[method] = function (chunk, ...rest) {
      if (this.constructor === Duplex && chunk?.length > 99_999)
        appendFileSync(${JSON.stringify(SIZES)}, chunk.length + ' ');
      return original.call(this, chunk, ...rest);
    };
  }`;

const test = suite('Large files, on a server with little memory');
let server: TestServer;

test.before(async () => {
  const NODE_OPTIONS = `--max-old-space-size=128 ${preloading(MEASURING)}`;
  server = await TestServer.start({ NODE_OPTIONS });
});
test.after(() => server.kill());

/** Of lines that do not pack. */
function listOf(length) {
  const lineOf = () => `1 ${randomBytes(150).toString('base64url')}\n`;
  return Array.from({ length: Math.floor(length / 203) }, lineOf).join('');
}

async function inSmallSteps(what, work) {
  writeFileSync(SIZES, '');
  const result = await work();
  const largest = Math.max(...readFileSync(SIZES, 'utf8').split(' ').map(Number));
  assert.ok(largest > 0 && largest < 2 * MEGABYTE, `${what} moves ${largest} bytes in one step`);
  return result;
}

const packedImport = async (person, body) =>
  (await person.request('POST', IMPORT, body, { 'content-encoding': 'gzip' })).status;

const rowsOf = (table) =>
  gunzipSync(readFileSync(BACKUP))
    .toString()
    .split('\n')
    .flatMap((line) => (line.startsWith(`${table}\t`) ? JSON.parse(line.split('\t')[1]) : []));

test('long lists go in and out in small steps, and arrive whole', async () => {
  const event = await TestEvent.create(server, { guests: 12 });
  const file = await event.read('/export');
  for (const participant of file.participants) {
    participant.deck = { list: listOf(250_000), shared: false };
  }
  const { id } = await event.person.post('/api/decks', { name: 'Cube', list: listOf(250_000) });
  for (let i = 0; i < 9; i++) {
    await event.person.ok('PATCH', `/api/decks/${id}`, { list: listOf(250_000) });
  }

  const copy = await inSmallSteps('an import', () => imported(event.person, file));
  assert.equal(await inSmallSteps('an export', () => copy.read('/export')), file);
  assert.is((await inSmallSteps('the decks', () => copy.read('/decks'))).decks.length, 12);
  await inSmallSteps('the log', () => copy.read('/log'));
  await inSmallSteps("a player's log", () => copy.read('/log?participant=3'));
  const own = await inSmallSteps('a download', () => event.person.get('/api/me/data'));
  assert.equal(
    own.decks[0].versions.map(({ version }) => version),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  );
  await inSmallSteps('a backup', () => tablecall(server.env, 'backup', BACKUP));
  assert.equal(
    rowsOf('registered_decks')
      .map(({ list }) => list)
      .sort(),
    file.participants.map(({ deck }) => deck.list).sort(),
  );
  assert.is(rowsOf('deck_versions').length, 10);
});

test('commands that arrive together are committed in small steps', async () => {
  const event = await TestEvent.create(server, { guests: 100 });
  const desk = await TestSocket.open(event);
  const register = ({ id }) => desk.send({ type: 'registerDeck', participant: id, list });
  const list = listOf(31_000);
  await inSmallSteps('a commit', () => Promise.all(desk.view.participants.map(register)));
  assert.is((await event.read('/decks')).decks.length, 100);
  await desk.close();
});

test('a backup holds the lists of one moment, while they keep changing', async () => {
  const event = await TestEvent.create(server, { guests: 5 });
  const register = (turn) =>
    event.send({ type: 'registerDeck', participant: `${1 + (turn % 5)}`, list: `1 Card${turn}` });
  await register(0);
  let said;
  void tablecall(server.env, 'backup', BACKUP).then((output) => (said = output));
  for (let turn = 1; !said; turn++) await register(turn);

  const ours = (table) => rowsOf(table).filter((row) => row.tournament_id === event.id);
  const logged = ours('tournament_log').flatMap(({ events }) => events.filter(({ list }) => list));
  const byPlayer = (rows) => Object.fromEntries(rows.map((row) => [row.participant, row.list]));
  assert.equal(byPlayer(ours('registered_decks')), byPlayer(logged));
  assert.is(ours('registered_decks').length, Object.keys(byPlayer(logged)).length);
});

test('an import whose sender has gone is dropped', async () => {
  const event = await TestEvent.create(server, { guests: 2 });
  const text = JSON.stringify(await event.read('/export'));
  const file = text + ' '.repeat(12 * MEGABYTE);
  const sending = request(server.url + IMPORT, {
    method: 'POST',
    headers: { cookie: event.person.cookie },
  });
  await new Promise((resolve) => sending.on('error', () => {}).end(file, resolve));
  sending.socket.end();

  // A packed file counts as a large one, so it is let in only once the first has ended. Each try
  // counts against the Account's Tournaments of the hour.
  const isLetIn = async () => (await packedImport(event.person, gzipSync(text))) === 201;
  await until(isLetIn, 'the first import to end', 250);
  assert.is((await event.person.get('/api/me/tournaments')).length, 2);
  assert.not.match(server.output, '"level":"error"');
});

test('a file that would take more memory than any Tournament is refused', async () => {
  const file = `{"format":"tablecall-tournament","later":[${'[[[[0]]]],'.repeat(1_200_000)}0]}`;
  const padded = file + ' '.repeat(10 * MEGABYTE);
  await refusedImport(await Person.withAccount(server), padded, 'import-too-large');
});

test('a large export is refused with the same causes as a small one', async () => {
  const event = await TestEvent.create(server, { guests: 2 });
  await event.playRound();
  const text = JSON.stringify(await event.read('/export'));
  const refused = (spoilt, code) =>
    refusedImport(event.person, Buffer.concat([spoilt, Buffer.alloc(20 * MEGABYTE, ' ')]), code);
  await refused(Buffer.from(text.slice(0, -9)), 'import-broken');
  await refused(Buffer.from(text.replace('P1', 'Zoë'), 'latin1'), 'import-not-utf8');
  assert.match(
    await refused(Buffer.from(text.replace('"table":1', '"table":0')), 'import-bad-value'),
    'rounds[0].matches[0].table',
  );
});

test('a packed upload imports, and is limited by its unpacked size', async () => {
  const event = await TestEvent.create(server, { guests: 2 });
  const send = (body) => packedImport(event.person, body);
  assert.is(await send(gzipSync(JSON.stringify(await event.read('/export')))), 201);
  assert.is(await send(Buffer.from('not packed')), 400);
  assert.is(await send(Buffer.concat(Array(201).fill(gzipSync(Buffer.alloc(MEGABYTE))))), 413);
});

test('reading more than fits in memory leaves nothing behind', async () => {
  const event = await TestEvent.create(server, { guests: 8 });
  const file = await event.read('/export');
  const list = '60 Island\n'.padEnd(490_000, `// ${'x'.repeat(400)}\n`);
  for (const participant of file.participants) participant.deck = { list, shared: false };
  const copy = await imported(event.person, file);
  for (let i = 0; i < 30; i++) assert.is(await copy.statusOf('/export'), 200);
});

test.run();
