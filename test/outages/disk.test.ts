// These also show whether an upgrade of PGlite has moved what server/store/pglite.ts hooks into.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { loadCards, printing } from '../support/cards.ts';
import { TestDisk } from '../support/disk.ts';
import { TestEvent } from '../support/event.ts';
import { Load } from '../support/load.ts';
import { Person } from '../support/person.ts';
import { scratchFolder } from '../support/scratch.ts';
import { tablecall, TestServer } from '../support/server.ts';
import { TestSocket, until } from '../support/socket.ts';

const test = suite('The disk under the embedded database');
const disk = new TestDisk().asOnWindows();
const DATA_DIR = scratchFolder();
const database = join(DATA_DIR, 'postgres');
let server: TestServer, event: TestEvent;

const health = async () => (await new Person(server).request('GET', '/healthz')).body;
const segments = () => readdirSync(join(database, 'pg_wal')).filter((name) => /^0/.test(name));

test.after.each(() => disk.mend());
test.after(() => server.stop());

test('a new database is synced, every file of it, before it is used', async () => {
  server = await TestServer.start({ DATA_DIR, ...disk.env });
  const synced = disk.takeSynced().map((path) => path.replace(/\.new.draft-\w+/, ''));
  for (const file of ['PG_VERSION', 'global/pg_control', 'base/5/1259', 'pg_xact/0000'])
    assert.ok(synced.includes(join(database, file)), file);
});

test("under Windows' rules it goes on into a new segment of its log", async () => {
  const last = segments().at(-1);
  const noise = () => Array.from({ length: 100 }, () => Math.random().toString(36)).join('');
  const cards = Array.from({ length: 9_000 }, (_, i) =>
    printing(`Card ${i}`, { type_line: noise() }),
  );
  await loadCards(server, cards);
  assert.ok(segments().at(-1) > last);
  assert.not.match(server.output, '"level":"error"');
});

test('each change is synced before it is acknowledged', async () => {
  event = await TestEvent.create(server, { guests: 1 });
  for (const name of ['Ann', 'Ben', 'Cy']) {
    disk.takeSynced();
    await event.send({ type: 'addGuests', names: [name] });
    assert.match(disk.takeSynced().join(), 'pg_wal');
  }
});

for (const [call, code, cause] of [
  ['sync', 'ENOSPC', 'is full'],
  ['sync', 'EPERM', 'cannot be written'],
  ['growth', 'ENOSPC', 'is full'],
  // As Node names an error that it does not know, such as a quota that is used up.
  ['write', 'Unknown system error -122', 'cannot be written'],
]) {
  test(`while each ${call} gives ${code} nothing is saved, reads go on, and it recovers`, async () => {
    event = await TestEvent.create(server);
    const load = new Load(event);
    await load.advance();
    server.output = '';
    disk.fail(call, code);
    await until(async () => (await health()).status === 'read-only');

    const saved = [...load.acknowledged];
    const names = (await event.view()).participants.map(({ name }) => name);
    assert.ok(saved.every((name) => names.includes(name)));
    assert.match(await event.person.get(`/t/${event.id}/desk`), 'Friday Night');
    assert.is((await event.attempt({ type: 'announce', text: 'Lunch' })).body.code, 'not-saved');
    const deck = { name: 'Islands', list: '60 Island' };
    assert.is(await event.person.codeOf('POST', '/api/decks', deck), 'not-saved');
    assert.equal(load.acknowledged, saved);
    assert.match(server.output, `${DATA_DIR} ${cause}`);

    disk.mend();
    await load.advance();
    await load.assertEachOnce();
    assert.equal([[...load.refusals], await health()], [['not-saved'], { status: 'ok' }]);
    const socket = await TestSocket.open(event);
    await socket.assertInStep(event);
    await socket.close();
  });
}

test('after a kill all of that is there, and is synced before the server serves', async () => {
  const view = await event.view();
  await server.kill();
  disk.takeSynced();
  await server.start();
  assert.ok(disk.takeSynced().includes(join(database, 'base/5/1259')));
  assert.equal(await event.view(), view);
});

test('a start on a full disk says so in a sentence, and a backup can still be made', async () => {
  event = await TestEvent.create(server, { guests: 4 });
  await server.kill();
  disk.fail('write');
  const said = await server.start().catch(({ message }) => message);
  assert.match(said, /^Ended with 1: The disk that holds .* is full.* npx tablecall backup .*\n$/);

  // The backup's own file is written by other calls, as if to another disk.
  const [file, elsewhere] = [join(scratchFolder(), 'saved.gz'), { DATA_DIR: scratchFolder() }];
  assert.match(await tablecall(server.env, 'backup', file), /^0: Wrote/);
  assert.match(await tablecall(elsewhere, 'restore', file), /^0: Restored/);
  server = await TestServer.start(elsewhere);
  assert.is((await event.at(server).view()).participants.length, 4);
});

test('a first start on a disk that fails leaves nothing in the way of the next', async () => {
  const env = { DATA_DIR: scratchFolder(), ...disk.env };
  disk.fail('sync');
  const said = await TestServer.start(env).catch(({ message }) => message);
  assert.match(said, /^Ended with 1: The disk that holds .* is full[^\n]*\n$/);
  assert.equal(readdirSync(env.DATA_DIR), ['lock']);
});

test.run();
