/** Listings over HTTP with 100,000 stored Tournaments: `npm run bench -- overview [COUNT]`. */
import { join } from 'node:path';
import { openDatabase } from '../../server/store/database.ts';
import { Person } from '../support/person.ts';
import { initdbPath } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { cli, longestWaitDuring, median, report, serverOn, timed } from './measuring.ts';

const TURNS = 7;
/** A busy store owns one Tournament in this many, and a keen player is in one in this many. */
const EVERY = { store: 20, player: 500 };

const LATE = `after=${Date.now() - 1_900 * 86_400_000}_b`;
const SEARCHES = {
  upcoming: '',
  'upcoming, by format and place': 'format=modern&location=town 1',
  past: 'when=past',
  'past, five years back': `when=past&${LATE}`,
  'past, by format': 'when=past&format=commander',
  'past, by name': 'when=past&name=friday 417',
  'past, by place': 'when=past&location=town 17',
  'past, unknown format': 'when=past&format=none',
  'past, unplayed format': 'when=past&format=oathbreaker',
  'past, unknown name': 'when=past&name=friday nothing',
  'past, unknown place': 'when=past&location=nowhere',
};

const FORMATS = ['Modern', 'FNM Modern', 'EDH', 'Commander, bracket 3', 'Draft', 'Pokémon', 'Cube'];

/** Only the rows that listings read: four in five public, one in a hundred still to come. The next start adds their search keys, as after an upgrade. */
async function fill({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl }, count: number, people) {
  const { sql, close } = await openDatabase({ dataDir, databaseUrl });
  const summary = {
    ...{ startsAt: null, timeZone: 'Europe/Berlin', location: 'The Game Store' },
    ...{ ruleset: 'mtr', tableSize: 2 },
    ...{ visibility: 'public', status: 'finished', participants: 16, rounds: 4 },
  };
  await sql`
    insert into tournaments (id, version, summary, public, finished, listed_at, upcoming_until,
      format_key, location_key, created_at)
    select 't' || i, 1, ${summary}::jsonb || jsonb_build_object('id', 't' || i, 'format', format,
        'name', 'Friday Night at the Game Store ' || i % 997), i % 5 > 0,
      start < now(), start, case when start < now() then 'epoch' else start + interval '1 day' end,
      lower(format), 'the game store, town ' || i % 499, start
    from generate_series(1, ${count}::integer) as i, lateral (
      select date_trunc('second', now() + (i::float / ${count} - 0.99) * interval '2000 days') as start,
        (${FORMATS}::text[])[1 + i % ${FORMATS.length}::integer] as format
    ) as dates`;
  for (const [who, every] of Object.entries(EVERY)) {
    const owns = who === 'store';
    await sql`
      insert into tournament_members
      select id, 't' || i, ${owns}, ${owns}, false, ${!owns}, false
      from accounts, generate_series(1, ${count}::integer, ${every}::integer) as i
      where username = ${people[who].username}`;
  }
  await close();
}

function readsOf({ store, player }, visitor: Person): Record<string, [Person, string]> {
  const reads = { 'the overview, as a page': [visitor, '/tournaments'] };
  for (const [name, query] of Object.entries(SEARCHES)) {
    reads[name] = [visitor, `/api/tournaments?${query}`];
  }
  for (const [who, person] of Object.entries({ store, player })) {
    reads[`a ${who}'s home page`] = [person, '/'];
    reads[`a ${who}'s profile page`] = [visitor, `/u/${person.username}`];
    reads[`a ${who}'s profile page, five years back`] = [visitor, `/u/${person.username}?${LATE}`];
  }
  return reads;
}

export async function run([count = '100000']: string[]) {
  const rows = {};
  for (const database of initdbPath() ? ['pglite', 'postgres'] : ['pglite']) {
    const server = await serverOn(database);
    const store = await Person.withAccount(server, 'Store');
    const player = await Person.withAccount(server);
    await server.stop();
    await fill(server.env, Number(count), { store, player });
    const note = (name: string, ms: number) => ((rows[name] ??= {})[database] = Math.round(ms));
    note('the first start after an upgrade', (await timed(() => server.start()))[1]);

    const visitor = new Person(server);
    for (const [name, [person, path]] of Object.entries(readsOf({ store, player }, visitor))) {
      const times = [];
      while (times.length < TURNS) times.push((await timed(() => person.get(path)))[1]);
      note(name, median(times));
    }
    const backup = timed(() => cli(['backup', join(scratchFolder(), 'backup.gz')], server.env));
    note("others' longest wait in a backup", await longestWaitDuring(backup, visitor));
    note('that backup', (await backup)[1]);
    await server.kill();
  }
  report(`Milliseconds among ${count} Tournaments, median of ${TURNS}`, rows);
}
