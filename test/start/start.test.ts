import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { Person } from '../support/person.ts';
import { freePort, scratchFolder } from '../support/scratch.ts';
import { preloading, TestServer } from '../support/server.ts';

const test = suite('Starting');
const failureOf = (env) => TestServer.start(env).then(assert.unreachable, ({ message }) => message);

const folder = scratchFolder();
const fsyncs = join(folder, 'fsyncs');
const COUNT_FSYNCS = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const { fsyncSync } = fs;
  fs.fsyncSync = (file) => (fs.appendFileSync(${JSON.stringify(fsyncs)}, '.'), fsyncSync(file));
  syncBuiltinESMExports();`;

let server: TestServer;
test.before(async () => {
  writeFileSync(fsyncs, '');
  server = await TestServer.start({
    DATA_DIR: join(folder, 'not-there-yet'),
    PUBLIC_URL: 'http://cup.test:8080/',
    NODE_OPTIONS: preloading(COUNT_FSYNCS),
  });
});
test.after(() => server.stop());

test('it prints the address for phones, with a QR code', async () => {
  assert.match(server.output, /Phones: +http:\/\/cup\.test:8080\n[^]*█▄▄▄█/);
  assert.is((await new Person(server).get('/api/me')).publicUrl, 'http://cup.test:8080');
});

test('the embedded database syncs each change to disk before it is acknowledged', async () => {
  const event = await TestEvent.create(server, { guests: 1 });
  for (const name of ['Ann', 'Ben', 'Cy']) {
    const before = readFileSync(fsyncs).length;
    await event.send({ type: 'addGuests', names: [name] });
    assert.ok(readFileSync(fsyncs).length > before);
  }
});

test('a second process on the same folder is refused, even while the first is frozen', async () => {
  process.kill(server.pid, 'SIGSTOP');
  const message = await failureOf({ DATA_DIR: server.env.DATA_DIR }).finally(() =>
    process.kill(server.pid, 'SIGCONT'),
  );
  assert.match(message, 'Ended with 1: Another Tablecall is using');
  await TestEvent.create(server);
});

test('a setting that cannot work is named', async () => {
  assert.match(await failureOf({ PORT: server.env.PORT }), `Port ${server.env.PORT} is taken`);
  assert.match(await failureOf({ PORT: 'eighty' }), 'A port is a number');
  assert.match(await failureOf({ PUBLIC_URL: 'cup.test/path' }), 'PUBLIC_URL');
  assert.match(await failureOf({ TRUST_PROXY: '1' }), 'Give addresses, subnets');
  const DATABASE_URL = `postgres://user:hunter2@127.0.0.1:${await freePort()}/none`;
  const message = await failureOf({ DATABASE_URL });
  assert.match(message, 'Cannot reach the Postgres at DATABASE_URL');
  assert.not.match(message, 'hunter2');
});

test('the demo runs an event and prints the links of its three screens', async () => {
  const demo = new TestServer({ PORT: `${await freePort()}` });
  await demo.start('demo');
  const [, path, id] = /Your phone: +http:\/\/[^/]+(\/t\/(\w+)\S+)/.exec(demo.output);
  const { view, viewer } = await (await new TestEvent(id, new Person(demo)).through(path)).read();

  assert.equal(
    [view.rounds.length, view.rounds[2].status, viewer.participant],
    [3, 'running', '1'],
  );
  assert.match(demo.output, /Venue screen: .*\/screen\?key=[^]*Desk: .*\/desk/);
  assert.is(await demo.stop(), 0);
});

test.run();
