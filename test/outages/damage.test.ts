import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { renameSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestDisk } from '../support/disk.ts';
import { TestEvent } from '../support/event.ts';
import { Person } from '../support/person.ts';
import { scratchFolder } from '../support/scratch.ts';
import { tablecall, TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('A damaged data folder');
const PAGE_BYTES = 8_192;
let sound, event, view, latest, fileOf;

test.before(async () => {
  const server = await TestServer.start();
  event = await TestEvent.create(server, { guests: 8 });
  await event.playRound();
  for (let i = 0; i < 60; i++) await event.send({ type: 'announce', text: `Lunch at ${i}` });
  view = await event.view();
  await server.stop();
  sound = server.env.DATA_DIR;
  latest = readdirSync(join(sound, 'backups')).sort().at(-1);
  writeFileSync(join(sound, 'backups', '2020-01-01T18.backup.gz'), '');

  const db = await PGlite.create(join(sound, 'postgres'));
  const { rows } = await db.query('select relname, pg_relation_filepath(oid) from pg_class', [], {
    rowMode: 'array',
  });
  fileOf = Object.fromEntries(rows);
  await db.close();
});

/** A copy of the sound folder. `damage` is given the way to a path in its database. */
function damaged(damage) {
  const DATA_DIR = scratchFolder();
  cpSync(sound, DATA_DIR, { recursive: true });
  damage((path = '') => join(DATA_DIR, 'postgres', path));
  return { DATA_DIR, TEST_EXPECTS_FAILURES: '1' };
}

const remove = (path) => rmSync(path, { recursive: true });
const garble = (path, from = 0) => writeFileSync(path, readFileSync(path).fill('garbage', from));
const failureOf = (env) =>
  TestServer.start(env).then(
    ({ output }) => output,
    ({ message }) => message,
  );

const tableIn = ({ DATA_DIR }) => {
  const path = join(DATA_DIR, 'postgres', fileOf.tournaments);
  return existsSync(path) && readFileSync(path, 'base64');
};

/** Runs the command that the sentence ends in. */
async function follow(sentence, env) {
  const [, file, folder] = /npx tablecall restore "(.+)" --data-dir "(.+)" --replace/.exec(
    sentence,
  );
  assert.equal([file, folder], [join(env.DATA_DIR, 'backups', latest), env.DATA_DIR]);
  return tablecall({}, 'restore', file, '--data-dir', folder, '--replace');
}

async function assertWhole(env) {
  const server = await TestServer.start(env);
  assert.equal(await event.at(server).view(), view);
  await server.stop();
}

const DAMAGE = {
  'PG_VERSION is deleted': [(at) => remove(at('PG_VERSION')), 'PG_VERSION is missing'],
  'the folder is deleted': [(at) => remove(at()), 'is missing'],
  'the folder is emptied': [(at) => (remove(at()), mkdirSync(at())), 'is missing'],
  'the control file is deleted': [(at) => remove(at('global/pg_control')), 'pg_control'],
  'the control file is garbled': [(at) => garble(at('global/pg_control')), 'is damaged'],
  'the log is deleted': [(at) => (remove(at('pg_wal')), mkdirSync(at('pg_wal'))), 'checkpoint'],
  'a system table is garbled': [(at) => garble(at(fileOf.pg_class)), 'invalid page'],
  'a table is deleted': [(at) => remove(at(fileOf.tournament_log)), 'is missing'],
  'a table is cut to nothing': [(at) => truncateSync(at(fileOf.accounts)), 'could not read'],
};

for (const [what, [damage, cause]] of Object.entries(DAMAGE)) {
  test(`when ${what}, one sentence names that, the latest backup and the command`, async () => {
    const env = damaged(damage);
    const before = tableIn(env);
    const said = await failureOf(env);
    assert.match(
      said,
      /^Ended with 1: The database in [^\n]* npx tablecall restore [^\n]*\n$/,
      said,
    );
    assert.ok(said.includes(cause) && said.includes(latest), said);
    assert.is(tableIn(env), before);
  });
}

test('that command restores the backup, and keeps what was there', async () => {
  const env = damaged((at) => remove(at('PG_VERSION')));
  assert.match(await follow(await failureOf(env), env), /^0: .*postgres\.damaged-[^]*Restored/);
  await assertWhole(env);
  const kept = readdirSync(env.DATA_DIR).find((name) => name.startsWith('postgres.damaged-'));
  assert.ok(existsSync(join(env.DATA_DIR, kept, fileOf.tournaments)));
});

test('a restore that fails leaves no empty database beside the backups', async () => {
  const env = damaged((at) => remove(at()));
  const unusable = join(env.DATA_DIR, 'backups', '2020-01-01T18.backup.gz');
  assert.match(await tablecall(env, 'restore', unusable), /^1: .*backup/);
  assert.match(await follow(await failureOf(env), env), /^0: Restored/);
  await assertWhole(env);
});

test('damage that shows only when it is read is named then, and the same command mends it', async () => {
  const env = damaged((at) => garble(at(fileOf.tournament_log), PAGE_BYTES));
  const server = await TestServer.start(env);
  assert.is(await event.at(server).statusOf('/log'), 500);
  const line = await until(() => /^.*is damaged.*$/m.exec(server.output)?.[0]);
  await server.stop();
  assert.match(await follow(JSON.parse(line).msg, env), /^0: The damaged database is now in/);
  await assertWhole(env);
});

test('an empty lock file, as a power cut leaves it, is no damage', async () => {
  await assertWhole(damaged((at) => writeFileSync(at('postmaster.pid'), '')));
});

test('/healthz is not ok while reads fail, and the folder is never made anew', async () => {
  const disk = new TestDisk();
  const env = damaged(() => {});
  const server = await TestServer.start({ ...env, ...disk.env });
  const status = async () => (await new Person(server).request('GET', '/healthz')).status;
  const [folder, away] = ['postgres', 'away'].map((name) => join(env.DATA_DIR, name));

  // As when its drive is pulled out.
  renameSync(folder, away);
  disk.fail('write', 'EIO');
  await event.at(server).attempt({ type: 'announce', text: 'Lunch' });
  disk.mend();
  assert.equal([await status(), existsSync(folder)], [503, false]);

  renameSync(away, folder);
  await until(async () => (await status()) === 200);
  assert.equal(await event.at(server).view(), view);
  await server.stop();
});

test.run();
