import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { adminOf } from '../support/admin.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';

const test = suite('What a Deletion leaves behind');

let server;
test.before(async () => void (server = await TestServer.start()));
test.after(() => server.stop());

const namesOf = (rows) => rows.map(({ name }) => name).sort();
const listed = async (when) =>
  namesOf((await new Person(server).get(`/api/tournaments?when=${when}`)).rows);

test('events that nobody will run are named before, and are not upcoming after', async () => {
  const [owner, helper] = [await Person.withAccount(server), await Person.withAccount(server)];
  const add = (name, visibility) =>
    TestEvent.create(server, { owner, name, visibility, guests: 2 });
  await add('Planned', 'public');
  await (await add('Running', 'public')).startRound();
  await (await add('Finished', 'public')).playToTheEnd();
  await (await add('Private', 'private')).playToTheEnd();
  await (await add('Shared', 'public')).send({ type: 'addCoOrganizer', username: helper.username });

  const { unattended, deleted, lastAdmin } = await owner.get('/api/me/deletion');
  assert.equal([namesOf(unattended), namesOf(deleted)], [['Planned', 'Running'], ['Private']]);
  assert.is(lastAdmin, false);
  assert.equal((await helper.get('/api/me/deletion')).unattended, []);
  assert.is(await new Person(server).codeOf('GET', '/api/me/deletion'), 'sign-in-needed');

  await owner.post('/api/me/deletion', { password: PASSWORD });
  assert.equal(await listed('upcoming'), ['Shared']);
  assert.equal(await listed('past'), ['Finished', 'Planned', 'Running']);

  // As 0.1.0 has left them.
  await server.stop();
  const { openDatabase } = await import(pathToFileURL('dist/server/store/database.js').href);
  const { DATA_DIR: dataDir, DATABASE_URL: databaseUrl } = server.env;
  const { sql, close } = await openDatabase({ dataDir, databaseUrl });
  await sql`update tournaments set upcoming_until = '2999-01-01' where not finished`;
  await sql.unsafe(readFileSync('sql/00009_unattended_tournaments.sql', 'utf8'));
  await close();
  await server.start();
  assert.equal(await listed('upcoming'), ['Shared']);
});

test('the last Admin is told so, and a locked one does not count', async () => {
  const [admin, other] = [await adminOf(server), await Person.withAccount(server)];
  const isLast = async () => (await admin.get('/api/me/deletion')).lastAdmin;
  const manage = (changes) => admin.ok('PATCH', `/api/admin/accounts/${other.username}`, changes);
  assert.is(await isLast(), true);
  await manage({ admin: true });
  assert.is(await isLast(), false);
  await manage({ locked: true });
  assert.is(await isLast(), true);
});

test.run();
