// Opens what each released version has stored, and what this one stores. Never change a set to fit.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { jsonLines } from '../support/cards.ts';
import { TestEvent } from '../support/event.ts';
import { imported, playOut } from '../support/importing.ts';
import { Person } from '../support/person.ts';
import { scratchFolder } from '../support/scratch.ts';
import { newStorage, tablecall, TestServer } from '../support/server.ts';
import { makeSet, PUBLIC_URL, readSet, SETS } from './stored-set.ts';

/** A later version may answer with more fields, but not with other values or items. */
function narrowed(actual, known) {
  if (!actual || !known || typeof actual !== 'object' || typeof known !== 'object') return actual;
  if (Array.isArray(actual)) return actual.map((item, i) => narrowed(item, known[i]));
  return Object.fromEntries(
    Object.keys(known).map((key) => [key, narrowed(actual[key], known[key])]),
  );
}

const personOf = (server, { cookies }, who) =>
  Object.assign(new Person(server), { cookies: new Map(cookies[who]) });

async function assertAnswer(person, path, known) {
  const { status, text, body = text } = await person.request('GET', path);
  assert.equal(narrowed(body, known.body), known.body, `${known.who}: ${known.path}`);
  assert.is(status, known.status);
}

async function assertPlaysOut(event) {
  await playOut(event);
  assert.match((await event.view()).status, /finished|cancelled/);
}

async function assertWhole(server, set) {
  for (const known of set.answers)
    await assertAnswer(personOf(server, set, known.who), known.path, known);
  const statistics = await personOf(server, set, 'admin').get('/api/admin/statistics');
  assert.equal(
    narrowed(statistics.slice(0, set.statistics.length), set.statistics),
    set.statistics,
  );

  const { body: listed } = set.answers.find(({ path }) => path.startsWith('/api/tournaments?'));
  assert.ok(listed.rows.length > 0);
  for (const { id, name, format } of listed.rows) {
    const query = new URLSearchParams({ name, format: format ?? '' });
    const { rows } = await new Person(server).get(`/api/tournaments?${query}`);
    assert.ok(
      rows.some((row) => row.id === id),
      `${query}`,
    );
  }

  const owner = new Person(server);
  await owner.post('/api/sign-ins', set.signIn);
  assert.equal(await owner.post(set.retry.path, set.retry.command), set.retry.receipt);
  for (const proof of set.proofs)
    await new Person(server).post('/api/recoveries', { proof, password: 'another password' });
  for (const { id } of set.exports) await assertPlaysOut(new TestEvent(id, owner));
}

async function restored(set) {
  const [storage, file] = [await newStorage(), join(scratchFolder(), 'backup.gz')];
  writeFileSync(file, set.backup);
  assert.match(await tablecall(storage, 'restore', file), /^0/);
  const server = await TestServer.start({ ...storage, PUBLIC_URL });
  // A backup leaves the card catalogue out.
  await personOf(server, set, 'admin').ok('PUT', '/api/admin/cards', jsonLines(set.cards));
  return server;
}

function opens(title, folderOf) {
  const test = suite(`What ${title} has stored`);
  let set, server;
  test.before(async () => void (set = readSet(await folderOf())));
  test.after.each(() => server?.stop());

  if (!process.env.TEST_POSTGRES_URL) {
    test('its data folder opens whole, from its snapshots', async () => {
      const DATA_DIR = scratchFolder();
      set.unpackInto(DATA_DIR);
      await assertWhole((server = await TestServer.start({ DATA_DIR, PUBLIC_URL })), set);
    });
  }

  test('its backup restores whole', async () => {
    await assertWhole((server = await restored(set)), set);
  });

  test('and so it does by replaying the logs alone', async () => {
    const lines = gunzipSync(set.backup).toString();
    const backup = gzipSync(lines.replace(/^tournament_snapshots\t.*\n/gm, ''));
    await assertWhole((server = await restored({ ...set, backup })), set);
  });

  test('its exports import as they were, and play on', async () => {
    const owner = await Person.withAccount((server = await TestServer.start()));
    for (const { id, file } of set.exports) {
      const event = await imported(owner, file);
      const written = JSON.parse(file);
      assert.equal(narrowed(await event.read('/export'), written), written);
      for (const under of ['/record', '/standings', '/matches.csv']) {
        const known = set.answers.find(({ path }) => path.endsWith(id + under));
        await assertAnswer(owner, event.api + under, known);
      }
      await assertPlaysOut(event);
    }
  });

  test.run();
}

for (const version of existsSync(SETS) ? readdirSync(SETS) : []) {
  opens(`version ${version}`, () => join(SETS, version));
}
opens('this version', async () => {
  const folder = scratchFolder();
  await makeSet(folder);
  return folder;
});
