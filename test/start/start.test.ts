import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { Person } from '../support/person.ts';
import { freePort, scratchFolder } from '../support/scratch.ts';
import { TestServer } from '../support/server.ts';

const test = suite('Starting');
const failureOf = (env) => TestServer.start(env).then(assert.unreachable, ({ message }) => message);

let server: TestServer;
test.before(async () => {
  server = await TestServer.start({
    DATA_DIR: join(scratchFolder(), 'not-there-yet'),
    PUBLIC_URL: 'http://cup.test:8080/',
  });
});
test.after(() => server.stop());

test('it prints the address for phones, with a QR code', async () => {
  assert.match(server.output, /Phones: +http:\/\/cup\.test:8080\n[^]*█▄▄▄█/);
  assert.is((await new Person(server).get('/api/me')).publicUrl, 'http://cup.test:8080');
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
  // Read as it stands, this names the host "localhost" and a database "hunter2@…".
  const unescaped = `postgres://localhost:${await freePort()}/hunter2@127.0.0.1/none`;
  assert.match(
    await failureOf({ DATABASE_URL: unescaped }),
    /^Ended with 1: [^\n]*%2F.*PGPASSWORD/,
  );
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
