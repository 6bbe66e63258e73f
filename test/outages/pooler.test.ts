import { join } from 'node:path';
import postgres from 'postgres';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { startPooler } from '../support/cluster.ts';
import { TestEvent } from '../support/event.ts';
import { Load } from '../support/load.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { tablecall, TestServer } from '../support/server.ts';

const test = suite('Behind a transaction pooler');
const file = join(scratchFolder(), 'backup.gz');
let direct, pooled, servers, event;

test.before(async () => {
  const { url } = await startPostgres();
  direct = await newDatabase(url);
  pooled = { DATABASE_URL: direct.replace(url, await startPooler(url)) };
});

test('more processes than it has connections start at once, and leave no lock behind', async () => {
  servers = await Promise.all([0, 1, 2, 3].map(() => TestServer.start(pooled)));
  await Promise.all(servers.slice(1).map((server) => server.stop()));
  const sql = postgres(direct);
  assert.is((await sql`select from pg_locks where locktype = 'advisory'`).count, 0);
  await sql.end();
});

test('an event runs with no failure', async () => {
  event = await TestEvent.create(servers[0], { guests: 16, swissRounds: 3 });
  await event.playToTheEnd();
  assert.not.match(servers[0].output, '"level":"error"');
});

test('a backup is made under load', async () => {
  const load = new Load(await TestEvent.create(servers[0]));
  await load.advance();
  const said = await tablecall(pooled, 'backup', file);
  await load.assertEachOnce();
  assert.match(said, /^0: Wrote/);
  assert.equal([...load.refusals], []);
});

test('a restore is refused while a process serves, and works once it has stopped', async () => {
  const [server] = servers;
  const finished = await event.view();
  await event.send({ type: 'deleteTournament' });
  assert.match(await tablecall(pooled, 'restore', file, '--replace'), /^1: .*Stop it first/);
  await server.stop();
  assert.match(await tablecall(pooled, 'restore', file, '--replace'), /^0: /);
  await server.start();
  assert.equal(await event.view(), finished);
  await server.stop();
});

test.run();
