import postgres from 'postgres';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { IMPORT } from '../support/importing.ts';
import { tomFile } from '../support/other-programs.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('Imports');
let cluster, server, sql;

test.before(async () => void (cluster = await startPostgres()));
test.before.each(async () => {
  const DATABASE_URL = await newDatabase(cluster.url);
  server = await TestServer.start({ DATABASE_URL, TEST_EXPECTS_FAILURES: '1' });
  sql = postgres(DATABASE_URL);
});
test.after.each(() => Promise.all([server.stop(), sql.end()]));

const stored = async () => (await sql`select id from tournaments`).map(({ id }) => id);

/** The flights are in different Rounds, and so become two Tournaments. */
// prettier-ignore
const twoFlights = tomFile(
  [
    { category: 2, players: [1, 2], rounds: [[3, [1, 1, 2]], [3, [1, 1, 2]]] },
    { category: 8, players: [3, 4], rounds: [[3, [1, 3, 4]]] },
  ],
  { count: 4, stage: 4 },
);

/** Gives the answer to an import that lasts until the change has been told to every Tournament. */
async function importDuring(person, change) {
  let answer;
  await sql.begin(async (transaction) => {
    await transaction`lock table tournament_snapshots`;
    answer = person.request('POST', IMPORT, twoFlights);
    await until(async () => (await stored()).length > 0);
    await change();
    // As the server does half a minute later.
    await sql`delete from account_changes`;
  });
  return answer;
}

test('one that a crash cuts short is never shown, and is removed later', async () => {
  const event = await TestEvent.create(server, { guests: 4 });
  await event.playRound();
  const file = await event.read('/export');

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
});

test('one that fails in its second flight shows none, so that a retry makes no twins', async () => {
  const owner = await Person.withAccount(server);
  await sql`alter table tournaments add constraint failing check (summary->>'name' !~ 'Juniors')`;
  assert.is(await owner.codeOf('POST', IMPORT, twoFlights), 'server-error');
  assert.equal(await owner.get('/api/me/tournaments'), []);
  await sql`alter table tournaments drop constraint failing`;
  await owner.post(IMPORT, twoFlights);
  assert.is((await owner.get('/api/me/tournaments')).length, 2);
});

test('a Rename in the middle of one reaches all its Tournaments', async () => {
  const owner = await Person.withAccount(server);
  const rename = () => owner.ok('PATCH', '/api/me', { username: 'Renamed' });
  const { ids } = (await importDuring(owner, rename)).body;
  const views = await Promise.all(ids.map((id) => new TestEvent(id, owner).view()));
  assert.equal(
    views.map((view) => view.owner),
    ['Renamed', 'Renamed'],
  );
});

test('a Deletion in the middle of one leaves no Tournament behind', async () => {
  const owner = await Person.withAccount(server);
  const leave = () => owner.post('/api/me/deletion', { password: PASSWORD });
  assert.is((await importDuring(owner, leave)).body.code, 'sign-in-needed');
  await server.stop();
  await sql`update tournaments set created_at = now() - interval '2 hours'`;
  await server.start();
  await until(async () => (await stored()).length === 0);
});

test.run();
