import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { TestFeed } from '../support/feed.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { sharedServer, type TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('Interruptions');
let server: TestServer;
test.before(async () => void (server = await sharedServer()));

/** Gives nothing if the server was through with it before the kill arrived. */
async function interruptedDeletion() {
  const owner = await Person.withAccount(server);
  const visitor = new Person(server);
  const events = await Promise.all(
    Array.from({ length: 100 }, async () => {
      const event = await TestEvent.create(server, { owner, visibility: 'public' });
      await event.send({ type: 'addAccounts', usernames: [owner.username] });
      return event.as(visitor);
    }),
  );

  const answer = owner.request('POST', '/api/me/deletion', { password: PASSWORD }).catch(() => {});
  const profile = `/api/profiles/${owner.username}`;
  await until(async () => (await visitor.request('GET', profile)).status === 404);
  await server.kill();
  const isInterrupted = !(await answer);
  await server.start();
  return isInterrupted ? { owner, events } : undefined;
}

test('a Deletion that a kill interrupts completes after the restart', async () => {
  const { owner, events } = await until(interruptedDeletion, 'a kill before the end');
  for (const event of events) {
    await until(async () => (await event.view()).owner === null);
    assert.equal((await event.view()).participants, [{ id: '1', name: owner.username }]);
  }
});

test('the feed resumes across a kill with no gap or repeat', async () => {
  const event = await TestEvent.create(server, { guests: 8 });
  await event.startRound();
  const set = (table) => event.send({ type: 'setResult', round: 1, table, wins: [2, 0] });
  const before = await TestFeed.open(event);
  await before.reaches(await set(1));
  before.close();
  await set(2);

  await server.kill();
  await server.start();
  await set(3);
  const after = await TestFeed.open(event, before.lastEventId);
  await after.reaches(await set(4));
  after.close();

  const tables = [...before.events, ...after.events].flatMap(({ data }) => data.table ?? []);
  assert.equal(tables, [1, 2, 3, 4]);
});

test.run();
