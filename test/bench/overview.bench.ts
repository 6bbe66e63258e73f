/** The overview over HTTP with 100,000 stored Tournaments: `npm run bench -- overview [COUNT]`. */
import { openDatabase } from '../../server/store/database.ts';
import { Person } from '../support/person.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { initdbPath } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TestServer } from '../support/server.ts';

const TURNS = 7;
const SEARCHES = {
  upcoming: '',
  'upcoming, by format and place': 'format=format1&location=town 1',
  past: 'when=past',
  'past, two years back': `when=past&after=${Date.now() - 730 * 86_400_000}_b`,
  'past, by format': 'when=past&format=format3',
  'past, by place': 'when=past&location=town 17',
  'past, unknown format': 'when=past&format=none',
  'past, unknown place': 'when=past&location=nowhere',
};

/** Only the rows that listings read: four in five public, one in a hundred still to come. */
async function fill({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl }, count: number) {
  const { sql, close } = await openDatabase({ dataDir, databaseUrl });
  await sql`
    insert into tournaments (id, version, summary, public, finished, listed_at, upcoming_until,
      format_key, location_key, created_at)
    select 't' || i, 1, jsonb_build_object('id', 't' || i, 'name', repeat('n', 250)), i % 5 > 0,
      start < now(), start, case when start < now() then 'epoch' else start + interval '1 day' end,
      'format' || i % 12, 'the game store, town ' || i % 499, start
    from generate_series(1, ${count}::integer) as i, lateral (
      select date_trunc('second', now() + (i::float / ${count} - 0.99) * interval '2000 days') as start
    ) as dates`;
  await close();
}

export async function run([count = '100000']: string[]) {
  const databases = { PGlite: '' };
  if (initdbPath()) databases.Postgres = await newDatabase((await startPostgres()).url);
  const rows = {};
  for (const [database, DATABASE_URL] of Object.entries(databases)) {
    const storage = { DATA_DIR: scratchFolder(), DATABASE_URL };
    await fill(storage, Number(count));
    const server = await TestServer.start(storage);
    const visitor = new Person(server);
    for (const [search, query] of Object.entries(SEARCHES)) {
      const times = [];
      for (let turn = 0; turn < TURNS; turn++) {
        const start = performance.now();
        await visitor.get(`/api/tournaments?${query}`);
        times.push(performance.now() - start);
      }
      (rows[search] ??= {})[database] = Math.round(times.toSorted((a, b) => a - b)[TURNS >> 1]);
    }
    await server.stop();
  }
  console.log(`Milliseconds for a page among ${count} Tournaments, median of ${TURNS}`);
  console.table(rows);
}
