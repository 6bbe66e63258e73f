import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { adminOf } from '../support/admin.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';
import { TestSocket, until } from '../support/socket.ts';

const test = suite('Guards, on a server with little memory');
const METRICS_TOKEN = 'only-for-the-scraper';
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
let server: TestServer;

test.before(async () => {
  const NODE_OPTIONS = '--max-old-space-size=256';
  server = await TestServer.start({ NODE_OPTIONS, METRICS_TOKEN, LOG_LEVEL: 'debug' });
});
test.after(() => server.stop());

test('pages carry a content security policy and the usual headers', async () => {
  const { headers } = await new Person(server).request('GET', '/');
  assert.match(headers.get('content-security-policy'), /script-src 'self'/);
  assert.not.match(headers.get('content-security-policy'), /script-src[^;]*unsafe/);
  assert.equal(
    ['referrer-policy', 'x-content-type-options', 'x-powered-by'].map((name) => headers.get(name)),
    ['same-origin', 'nosniff', null],
  );
});

test('the log is JSON, and holds no key, sign-in or password', async () => {
  const event = await TestEvent.create(server, { guests: 2 });
  const link = (await event.read('/guest-links'))['1'];
  const key = link.split('key=')[1];
  await event.through(link);
  await new Person(server).get(`${event.api}/standings?key=${key}`);

  await until(() => server.output.includes('/:id/standings'));
  const lines = server.output.split('\n').filter((line) => line.startsWith('{'));
  const { level, status } = lines.map((line) => JSON.parse(line)).at(-1);
  assert.equal([level, status], ['debug', 200]);
  for (const secret of [key, PASSWORD, ...event.person.cookies.values()]) {
    assert.not.match(server.output, secret);
  }
});

test('metrics are for the scraper and Admins, and backups for the command line', async () => {
  const [visitor, admin] = [await Person.withAccount(server), await adminOf(server)];
  const scrape = (token) =>
    new Person(server).request('GET', '/metrics', undefined, { authorization: `Bearer ${token}` });
  assert.is((await scrape('guess')).status, 401);
  assert.is((await visitor.request('GET', '/metrics')).status, 403);
  assert.match(await admin.get('/metrics'), 'tablecall_rooms');
  assert.match((await scrape(METRICS_TOKEN)).text, /type="addGuests",outcome="committed"\} [1-9]/);
  assert.is((await admin.request('GET', '/api/backup')).status, 404);
});

test('one sender opens a hundred sockets and no more, until they close one', async () => {
  const event = await TestEvent.create(server);
  const sockets = await many(100, () => TestSocket.open(event));
  const reserve = () => event.person.request('POST', `${event.api}/socket`);
  assert.is((await reserve()).body.code, 'too-many-connections');
  assert.is((await event.person.request('GET', `${event.api}/feed`)).status, 429);
  await Promise.all(sockets.map((socket) => socket.close()));
  await until(async () => (await reserve()).status === 200, 'a free place', 100);
});

test('a socket that sends too much, too often or too large is closed', async () => {
  const event = await TestEvent.create(server);
  for (const [count, size] of [
    [20, 900_000],
    [30_000, 1],
    [1, 2_000_000],
  ]) {
    const socket = await TestSocket.open(event);
    for (let i = 0; i < count; i++) socket.room.send('command', { type: 'x'.repeat(size) });
    await until(() => socket.closeCode, `${count} messages of ${size} to be stopped`);
  }
  assert.is((await event.view()).version, 1);
});

test('a reader that stalls gets every patch intact afterwards', async () => {
  const event = await TestEvent.create(server);
  const slow = await TestSocket.open(event);
  const connection = slow.room.connection.transport.ws;
  connection.pause();
  // Far more than the kernel buffers, so that patches wait in the server's memory.
  await event.send({ type: 'addGuests', names: Array(3_000).fill('語'.repeat(100)) });
  for (let i = 0; i < 600; i++) {
    await event.send({
      type: 'updateSettings',
      settings: { description: `${i}`.padEnd(4_000, '語') },
    });
    if (i % 50 === 0) await event.send({ type: 'addGuests', names: [`Behind ${i}`] });
  }
  connection.resume();
  await slow.assertInStep(event);
  connection.close();
  await once(connection, 'close');
});

test('a flood of large bodies is refused, while Results still get through', async () => {
  const event = await TestEvent.create(server, { guests: 2 });
  await event.startRound();
  const packed = gzipSync(' '.repeat(200 * 2 ** 20));
  const gzip = { 'content-encoding': 'gzip' };
  assert.is(
    (await event.person.request('POST', `${event.api}/commands`, packed, gzip)).status,
    413,
  );

  const large = JSON.stringify({ type: 'addGuests', names: Array(250_000).fill('a') });
  const statuses = await many(200, async () => (await event.attempt(large)).status);
  assert.equal([...new Set(statuses)].sort(), [413, 429]);
  await event.endRound();
});

test.run();
