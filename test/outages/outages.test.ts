import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { Load } from '../support/load.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { preloading, TestServer } from '../support/server.ts';
import { TestSocket, until } from '../support/socket.ts';

const test = suite('Outages');

async function assertRecovers(server, { begin, end }) {
  const event = await TestEvent.create(server);
  const load = new Load(event);
  await load.advance();
  await begin();
  await until(() => load.refusals.size > 0);
  await end();
  await load.advance();
  await load.assertEachOnce();
  assert.equal([...load.refusals], ['not-saved']);

  const socket = await TestSocket.open(event);
  assert.equal(socket.view, await event.view());
  await server.kill();
  await server.start();
  assert.equal(await event.view(), socket.view, 'and it is on disk');
  await server.stop();
}

test('while Postgres is away senders hear "not saved", and all recovers by itself', async () => {
  const postgres = await startPostgres();
  const DATABASE_URL = await newDatabase(postgres.url);
  const server = await TestServer.start({ DATABASE_URL, TEST_EXPECTS_FAILURES: '1' });
  await assertRecovers(server, { begin: postgres.stop, end: postgres.start });
});

test('a reservation does not lead into a room that has been followed', async () => {
  const DATABASE_URL = await newDatabase((await startPostgres()).url);
  const [first, second] = await Promise.all([0, 1].map(() => TestServer.start({ DATABASE_URL })));
  const event = await TestEvent.create(first);
  const open = await TestSocket.open(event);
  const unused = await event.person.post(`${event.api}/socket`);

  await event.at(second).send({ type: 'addGuests', names: ['Ann'] });
  await until(() => open.closeCode);
  const joined = await new Client(first.url).consumeSeatReservation(unused).catch(() => undefined);
  assert.not(joined);
  await Promise.all([first.stop(), second.stop()]);
});

test('senders hear the same while the disk under the embedded database is full', async () => {
  const full = join(scratchFolder(), 'full');
  const NODE_OPTIONS = preloading(
    `import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { writeSync } = fs;
    fs.writeSync = (file, ...rest) => {
      if (file <= 2 || !fs.existsSync(${JSON.stringify(full)})) return writeSync(file, ...rest);
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    };
    syncBuiltinESMExports();`,
  );
  const server = await TestServer.start({ NODE_OPTIONS, TEST_EXPECTS_FAILURES: '1' });
  await assertRecovers(server, { begin: () => writeFileSync(full, ''), end: () => rmSync(full) });
});

test.run();
