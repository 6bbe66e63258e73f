import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('Space in the embedded database');
let server: TestServer;
test.before(async () => void (server = await TestServer.start()));
test.after(() => server.stop());

function megabytesIn(name) {
  const folder = join(server.env.DATA_DIR, 'postgres', name);
  const sizeOf = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.size ?? 0;
  const files = readdirSync(folder, { recursive: true });
  return files.reduce((sum, file) => sum + sizeOf(file), 0) / 2 ** 20;
}

/**
 * Stores 130 MB of lists for one event, as the limits would take minutes to let through. Behind
 * them lies one list of another event, which keeps the file from simply being cut short.
 */
async function flood(afterwards = async () => {}) {
  const [flooded, kept] = [await TestEvent.create(server), await TestEvent.create(server)];
  await server.stop();
  const db = await PGlite.create(join(server.env.DATA_DIR, 'postgres'));
  await db.exec('alter table registered_decks alter column list set storage external');
  const insert = `
    insert into registered_decks (tournament_id, participant, shared, list, decklist)
    select $1, id, false, repeat('x', 100000), '{}' from generate_series(1, $2::integer) as id`;
  await db.query(insert, [flooded.id, 1_300]);
  await db.query(insert, [kept.id, 1]);
  await afterwards(db, flooded);
  await db.close();
  assert.ok(megabytesIn('base') > 130);
  await server.start();
  return flooded;
}

const spaceIsFreed = () => until(() => megabytesIn('base') < 40 && megabytesIn('pg_wal') < 100);

test('what is deleted, and the log of it, is given back while the server runs', async () => {
  await (await flood()).send({ type: 'deleteTournament' });
  await spaceIsFreed();
});

test('so is what was deleted before a crash, which loses the counts of dead rows', async () => {
  await flood(async (db, { id }) => {
    await db.query('delete from tournaments where id = $1', [id]);
    await db.exec('select pg_stat_force_next_flush()');
    await db.exec('select pg_stat_reset()');
  });
  await spaceIsFreed();
});

test('a table that has grown is analyzed, so that queries are planned for its size', async () => {
  async function whileStopped(query) {
    await server.stop();
    const db = await PGlite.create(join(server.env.DATA_DIR, 'postgres'));
    const { rows } = await db.query(query).finally(() => db.close());
    return rows;
  }
  await whileStopped('create table grown as select i % 7 from generate_series(1, 50000) as i');
  await until(async () => {
    await server.start();
    await sleep(500);
    const [column] = await whileStopped(
      "select n_distinct from pg_stats where tablename = 'grown'",
    );
    return column?.n_distinct === 7;
  });
});

test.run();
