import postgres from 'postgres';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { IMPORT } from '../support/importing.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('Imports');

test('one that a crash cuts short is never shown, and is removed later', async () => {
  const DATABASE_URL = await newDatabase((await startPostgres()).url);
  const [server, sql] = [await TestServer.start({ DATABASE_URL }), postgres(DATABASE_URL)];
  const event = await TestEvent.create(server, { guests: 4 });
  await event.playRound();
  const file = await event.read('/export');
  const stored = async () => (await sql`select id from tournaments`).map(({ id }) => id);

  await sql.begin(async (transaction) => {
    // The import gets as far as its snapshot.
    await transaction`lock table tournament_snapshots`;
    event.person.post(IMPORT, file).catch(() => {});
    await until(async () => (await stored()).length === 2);
    await server.kill();
  });
  await server.start();
  const mine = await event.person.get('/api/me/tournaments');
  assert.equal([mine.length, (await stored()).length], [1, 2]);

  await server.stop();
  await sql`update tournaments set created_at = now() - interval '2 hours'`;
  await server.start();
  await until(async () => (await stored()).length === 1);
  assert.equal(await stored(), [event.id]);
  await Promise.all([server.stop(), sql.end()]);
});

test.run();
