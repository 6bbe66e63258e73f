import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';

import { withScratchFiles } from '../platform/scratch-file.ts';
import { isEmbedded, type Queries, type Sql } from '../store/connection.ts';
import { BATCH, withinBatch } from '../store/event-log.ts';
import { schemaVersion } from '../store/migrations.ts';
import { backedUpTables, END, lineOf, MARK, type Header, type TableCopy } from './format.ts';
import { LARGE_ROWS, largeLines, LargeRowsCopy } from './large-rows.ts';
import { SmallRowsCopy } from './small-rows.ts';

export const UNFINISHED = '.unfinished';

/**
 * These tables are most of the database, and too much for one statement. Each row belongs to one
 * version of a Tournament.
 */
const VERSIONED = [
  { table: 'tournament_log', large: 'events', oneEach: false },
  { table: 'tournament_snapshots', large: 'state', oneEach: true },
];
const LAST_VERSION = 2 ** 31 - 1;

interface Row {
  json: string;
}

/** A Place is a position in a Tournament's log. */
interface Place {
  id: string;
  version: number;
}

const textOf = (table: string, rows: Row[]): string =>
  rows.map(({ json }) => lineOf(table, json)).join('');

/** Call this inside a transaction that sees the database at one moment. */
async function* smallLines(sql: Queries, table: string): AsyncGenerator<string> {
  await sql.unsafe(`
    declare backup no scroll cursor for
    select row_to_json(each_row)::text as json from "${table}" each_row`);
  for (let more = true; more;) {
    const rows = await sql.unsafe<Row[]>(`fetch ${BATCH.rows} from backup`);
    yield textOf(table, rows);
    more = rows.length === BATCH.rows;
  }
  await sql.unsafe('close backup');
}

/**
 * What is stored under a version never changes, so it is read afterwards, up to the version that its
 * Tournament had. The log of one that is deleted meanwhile is cut short.
 */
async function* rowsUpTo(
  sql: Queries,
  { table, large, oneEach }: (typeof VERSIONED)[number],
  versions: Map<string, number>,
): AsyncGenerator<Row[]> {
  for (let after: Place | undefined = { id: '', version: 0 }; after;) {
    // A snapshot that is replaced between two batches must not be written twice.
    const passed = oneEach ? LAST_VERSION : after.version;
    const next = sql`
      select * from ${sql(table)} where (tournament_id, version) > (${after.id}, ${passed})
      order by tournament_id, version limit ${BATCH.rows}`;
    // A restore passes over the column that the batching adds.
    const rows: (Row & Place)[] = await sql<(Row & Place)[]>`
      select row_to_json(batch)::text as json, tournament_id as id, version
      from ${withinBatch(sql, next, large)}`;
    yield rows.filter(({ id, version }) => version <= (versions.get(id) ?? 0));
    after = rows.at(-1);
  }
}

/**
 * A Moment has the lines of each table that is not versioned, all as they were at one time. Each
 * table comes after the tables that it refers to.
 */
type Moment = [table: string, lines: AsyncIterable<string>][];

async function* linesOf(sql: Queries, moment: Moment): AsyncGenerator<string> {
  const schema = await schemaVersion(sql);
  const header: Header = { format: MARK, schema, madeAt: new Date().toISOString() };
  yield `${JSON.stringify(header)}\n`;

  const versions = new Map<string, number>();
  for (const [table, pieces] of moment) {
    for await (const lines of pieces) {
      for (const line of table === 'tournaments' ? lines.split('\n').slice(0, -1) : []) {
        const { id, version } = JSON.parse(line.slice(table.length)) as Place;
        versions.set(id, version);
      }
      yield lines;
    }
  }
  for (const versioned of VERSIONED) {
    for await (const rows of rowsUpTo(sql, versioned, versions))
      yield textOf(versioned.table, rows);
  }
  yield `${END}\n`;
}

/**
 * With `isAlone`, nobody else waits for the database. No scratch file is needed then, which on a
 * full disk could not be written.
 */
export async function writeBackup(
  sql: Sql,
  destination: Writable,
  { isAlone = false } = {},
): Promise<void> {
  const tables = (await backedUpTables(sql)).filter(
    (name) => !VERSIONED.some(({ table }) => table === name),
  );
  const write = (from: Queries, moment: Moment): Promise<void> =>
    pipeline(linesOf(from, moment), createGzip(), destination);

  if (isAlone || !isEmbedded(sql)) {
    return sql.begin('isolation level repeatable read read only', (transaction) =>
      write(
        transaction,
        tables.map((table) => [
          table,
          (table in LARGE_ROWS ? largeLines : smallLines)(transaction, table),
        ]),
      ),
    );
  }
  return withScratchFiles(undefined, async (newFile) => {
    const copies: TableCopy[] = [];
    for (const table of tables) {
      const isLarge = table in LARGE_ROWS;
      copies.push(isLarge ? new LargeRowsCopy(table, await newFile()) : new SmallRowsCopy(table));
    }
    for (const copy of copies) await copy.catchUp(sql);
    await sql.begin(async (transaction) => {
      for (const copy of copies) await copy.catchUp(transaction);
    });
    await write(
      sql,
      tables.map((table, i) => [table, copies[i]!.lines()]),
    );
  });
}

/** The file appears only once it is whole and on disk, and is its owner's alone. */
export async function intoFile(
  path: string,
  write: (file: Writable) => Promise<void>,
): Promise<void> {
  const unfinished = path + UNFINISHED;
  const file = createWriteStream(unfinished, { mode: 0o600, flush: true });
  await once(file, 'open');
  try {
    await write(file);
    await rename(unfinished, path);
  } finally {
    file.destroy();
    await rm(unfinished, { force: true });
  }
}
