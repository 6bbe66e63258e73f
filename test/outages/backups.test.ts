import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import postgres from 'postgres';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { Load } from '../support/load.ts';
import { png } from '../support/png.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { newStorage, tablecall, TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('Backups');
const folder = scratchFolder();
const file = join(folder, 'evening.backup.gz');
const LOGO = png(64, 32);
let laptop, cluster, event, phone, screen;

test.before(async () => {
  [laptop, cluster] = await Promise.all([TestServer.start(), startPostgres()]);
  event = await TestEvent.create(laptop, { guests: ['Zoë "Z" \\', '🃏\u00a0x', 'C', 'D'] });
  await event.send({ type: 'announce', text: 'Two\nlines,\u2028three\tand a tab' });
  await event.person.post('/api/decks', { name: 'Islands', list: '60 Island' });
  await event.playRound();
  await event.startRound();
  phone = await event.asGuest('1');
  await event.send({ type: 'featureMatch', round: 2, table: 1, games: [1, 0] });
  const wifi = { name: 'Dragon', password: 'mana\\screw' };
  await event.person.ok('PATCH', '/api/me/venue', { name: 'The Dragon', colour: '#7a1f2b', wifi });
  await event.person.ok('PUT', '/api/me/venue/logo', LOGO);
  await event.person.ok('PUT', '/api/me/wall/clocks/a', { name: 'Lorcana', lengthMs: 60_000 });
  const { path } = await event.person.ok('PUT', `/api/me/wall/tournaments/${event.id}`);
  screen = Object.assign(await event.through(path), { path });
});

test('one made while the laptop serves goes on in Postgres, links and all', async () => {
  const load = new Load(await TestEvent.create(laptop));
  await load.advance();
  assert.match(await tablecall(laptop.env, 'backup', file), /^0: Wrote/);
  await load.assertEachOnce();
  assert.match(gunzipSync(readFileSync(file)).toString(), /^tournament_snapshots\t/m);

  const store = { DATABASE_URL: await newDatabase(cluster.url) };
  assert.match(await tablecall(store, 'restore', file), /^0: Restored/);
  const server = await TestServer.start(store);
  for (const under of ['', '/log', '/desk']) {
    const [there, here] = [await event.at(server).read(under), await event.read(under)];
    assert.equal({ ...there, now: 0 }, { ...here, now: 0 });
  }
  assert.match(JSON.stringify(await event.at(server).person.get('/api/me/data')), '60 Island');
  const [wall, before] = await Promise.all(
    [screen.at(server), screen].map(({ person }) => person.get(`/api${screen.path}`)),
  );
  assert.equal({ ...wall, now: 0 }, { ...before, now: 0 });
  assert.is((await screen.at(server).read('/way-in')).wifi.password, 'mana\\screw');
  const logo = await fetch(server.url + wall.brand.logoPath);
  assert.ok(LOGO.equals(Buffer.from(await logo.arrayBuffer())));
  await phone.at(server).send({ type: 'reportResult', round: 2, wins: [2, 1] });

  assert.match(await tablecall(store, 'restore', file, '--replace'), /^1: .*Stop it first/);
  assert.match(await tablecall(store, 'backup', join(folder, 'store.gz')), /^0: Wrote/);
  await server.stop();
  assert.match(await tablecall(store, 'restore', file), /^1: .*not empty/);
});

test('a long table is backed up as of one moment, while its rows change and move', async () => {
  const built = (path) => import(pathToFileURL(`dist/server/${path}.js`).href);
  const [{ openDatabase }, { writeBackup }] = await Promise.all(
    ['store/database', 'backup/write'].map(built),
  );
  const { sql, close } = await openDatabase({ dataDir: (await newStorage()).DATA_DIR });
  const days = 30_000;
  await sql`
    insert into statistics_snapshots select date '1900-01-01' + i, 1, i, 0
    from generate_series(1, ${days}::integer) as i`;

  const file = new PassThrough();
  let [text, turn] = ['', 0];
  const writing = Promise.all([buffer(file), writeBackup(sql, file)]);
  const done = writing.then(
    ([bytes]) => (text = gunzipSync(bytes).toString()),
    () => (text = 'failed'),
  );
  // Each turn merges one row into another, far away, so the sum stays the same.
  while (!text) {
    const gone = 2 * (1 + ((++turn * 7_919) % (days / 2)));
    await sql`
      with gone as (delete from statistics_snapshots where day = date '1900-01-01' + ${gone}::integer)
      update statistics_snapshots set accounts = 2
      where day = date '1900-01-01' + ${days + 1 - gone}::integer`;
  }
  await done.finally(close);
  await writing;

  const rows = text.match(/(?<=^statistics_snapshots\t).*/gm).map(JSON.parse);
  assert.ok(rows.length < days, 'rows have changed since the copying began');
  assert.is(new Set(rows.map(({ day }) => day)).size, rows.length);
  assert.is(
    rows.reduce((sum, { accounts }) => sum + accounts, 0),
    days,
  );
});

test('a damaged, foreign or newer file is refused and changes nothing', async () => {
  const store = { DATABASE_URL: await newDatabase(cluster.url) };
  await tablecall(store, 'restore', file);
  const whole = readFileSync(file);
  const text = gunzipSync(whole).toString();
  for (const [bytes, message] of [
    [whole.subarray(0, whole.length / 2), 'cannot be read as a backup'],
    [gzipSync(text.slice(0, text.lastIndexOf('end'))), 'is cut short'],
    [gzipSync('hello'), 'is no backup'],
    [gzipSync(text.replace(/"schema":\d+/, '"schema":999')), 'from a newer Tablecall'],
  ]) {
    writeFileSync(join(folder, 'bad'), bytes);
    assert.match(await tablecall(store, 'restore', join(folder, 'bad'), '--replace'), message);
  }
  const server = await TestServer.start(store);
  assert.equal(await event.at(server).view(), await event.view());
  await server.stop();

  const sql = postgres(store.DATABASE_URL);
  await sql`insert into migrations (migration_id, name) values (999, 'from the future')`;
  await sql.end();
  assert.match(await server.start().catch(({ message }) => message), 'from a newer Tablecall');
});

test('a Tournament that is deleted while the backup is made is not half restored', async () => {
  const store = { DATABASE_URL: await newDatabase(cluster.url) };
  const lines = gunzipSync(readFileSync(file)).toString().split('\n');
  const last = lines.findLastIndex(
    (line) => /^tournament_log/.test(line) && line.includes(event.id),
  );
  writeFileSync(join(folder, 'raced'), gzipSync(lines.toSpliced(last, 1).join('\n')));
  assert.match(await tablecall(store, 'restore', join(folder, 'raced')), /^0: Restored/);
  const sql = postgres(store.DATABASE_URL);
  const ids = (await sql`select id from tournaments`).map(({ id }) => id);
  await sql.end();
  assert.equal([ids.length, ids.includes(event.id)], [1, false]);
});

test("others' tables are left alone, and a link from after the backup is nobody's", async () => {
  const store = { DATABASE_URL: await newDatabase(cluster.url) };
  const sql = postgres(store.DATABASE_URL);
  await sql`create table shop_orders as select 7 as item`;
  const addGuest = async (name, more = async () => {}) => {
    assert.match(
      await tablecall(store, 'restore', file, '--replace'),
      /^0: What the database held/,
    );
    const server = await TestServer.start(store);
    await event.at(server).send({ type: 'addGuests', names: [name] });
    const guest = await event.at(server).asGuest('5');
    await more(server);
    await server.stop();
    return guest;
  };
  const lost = await addGuest('Lost');
  await addGuest('Next', async (server) => assert.is(await lost.at(server).statusOf(), 404));
  assert.equal([...(await sql`select item from shop_orders`)], [{ item: 7 }]);
  await sql.end();
});

test('a folder with no database gives no backup', async () => {
  const nowhere = { DATA_DIR: join(folder, 'mistyped') };
  assert.match(
    await tablecall(nowhere, 'backup', join(folder, 'none')),
    /^1: There is no database/,
  );
});

test('a place that cannot be written is named', async () => {
  const said = await tablecall(laptop.env, 'backup', join(folder, 'mistyped', 'backup.gz'));
  assert.match(said, /^1: .*no such file or directory.*mistyped.*\n$/);
});

test('the embedded database keeps rolling backups, and takes one from Postgres', async () => {
  await laptop.stop();
  const backups = join(laptop.env.DATA_DIR, 'backups');
  assert.ok(readdirSync(backups).length > 0, 'it makes one on stopping');
  rmSync(backups, { recursive: true });
  mkdirSync(backups);
  writeFileSync(join(backups, '2020-01-09T18.backup.gz.unfinished'), '');
  for (let day = 10; day < 30; day++) {
    for (const hour of [18, 19])
      writeFileSync(join(backups, `2020-01-${day}T${hour}.backup.gz`), '');
  }
  assert.match(await tablecall(laptop.env, 'restore', join(folder, 'store.gz'), '--replace'), /^0/);
  await laptop.start();
  assert.ok(
    (await event.round()).matches.some(({ wins }) => wins),
    'the report made in Postgres',
  );

  // The last twelve, and the last of each of fourteen days: today and 13 others.
  await until(() => readdirSync(backups).length === 19);
  const names = readdirSync(backups).sort();
  assert.is(names[0], '2020-01-17T19.backup.gz');
  assert.match(gunzipSync(readFileSync(join(backups, names.at(-1)))).toString(), event.id);
  await laptop.stop();
});

test('stopping, however often, leaves the backup from before a mishap as it is', async () => {
  const backups = join(laptop.env.DATA_DIR, 'backups');
  const withEvent = () =>
    readdirSync(backups).filter(
      (name) =>
        name.endsWith('.gz') && gunzipSync(readFileSync(join(backups, name))).includes(event.id),
    );
  rmSync(backups, { recursive: true });
  mkdirSync(backups);
  await laptop.start();
  const hourly = await until(() => withEvent()[0]);
  await event.send({ type: 'deleteTournament' });
  await laptop.stop();
  assert.ok(withEvent().includes(hourly));

  for (let second = 10; second < 30; second++)
    writeFileSync(join(backups, `2020-01-01T18h00m${second}s-stop.backup.gz`), gzipSync(''));
  await laptop.start();
  await laptop.stop();
  assert.ok(withEvent().includes(hourly));
  const stops = readdirSync(backups).filter((name) => name.includes('-stop'));
  assert.equal([stops.length, stops.filter((name) => !name.startsWith('2020')).length], [12, 2]);
});

test.run();
