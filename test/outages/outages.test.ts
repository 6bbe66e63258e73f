import { Client } from '@colyseus/sdk';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { Load } from '../support/load.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { TestServer } from '../support/server.ts';
import { TestSocket, until } from '../support/socket.ts';

const test = suite('Outages');

test('while Postgres is away senders hear "not saved", and all recovers by itself', async () => {
  const postgres = await startPostgres();
  const DATABASE_URL = await newDatabase(postgres.url);
  const server = await TestServer.start({ DATABASE_URL, TEST_EXPECTS_FAILURES: '1' });
  const event = await TestEvent.create(server);
  const health = async () => (await event.person.request('GET', '/healthz')).status;
  const load = new Load(event);
  await load.advance();
  postgres.stop();
  await until(() => load.refusals.size > 0);
  const healthMeanwhile = await health();
  postgres.start();
  await load.advance();
  await load.assertEachOnce();
  assert.equal([[...load.refusals], healthMeanwhile, await health()], [['not-saved'], 503, 200]);

  const socket = await TestSocket.open(event);
  await socket.assertInStep(event);
  const view = await event.view();
  await server.kill();
  await server.start();
  assert.equal(await event.view(), view, 'and it is on disk');
  await server.stop();
});

test('a reservation does not lead into a room that has been superseded', async () => {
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

test.run();
