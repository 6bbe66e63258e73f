import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { readableCode } from '../platform/readable-code.ts';
import { withScratchFiles } from '../platform/scratch-file.ts';
import { isEmbedded, type Queries, type Sql } from '../store/connection.ts';
import { BATCH, withinBatch } from '../store/event-log.ts';
import { schemaVersion } from '../store/migrations.ts';
import { backedUpTables, END, lineOf, MARK, type Header } from './format.ts';
import { LARGE_ROWS, largeLines, TableCopy } from './large-rows.ts';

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

/**
 * Declares a cursor that outlives its transaction, which lets a running event use the embedded
 * database's one connection between two fetches.
 */
const declareCursor = (sql: Queries, cursor: string, table: string): Promise<unknown> =>
  sql.unsafe(`
    declare ${cursor} no scroll cursor with hold for
    select row_to_json(each_row)::text as json from "${table}" each_row`);

async function* rowsOf(sql: Queries, cursor: string): AsyncGenerator<Row[]> {
  for (let more = true; more;) {
    const rows = await sql.unsafe<Row[]>(`fetch ${BATCH.rows} from ${cursor}`);
    yield rows;
    more = rows.length === BATCH.rows;
  }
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

/** A Moment holds the tables that are not versioned, all as they were at one time. */
interface Moment {
  /** Each table comes after the tables that it refers to. */
  tables: string[];
  /** Each table with small rows has a cursor. */
  cursors: Map<string, string>;
  largeLines: (table: string) => AsyncIterable<string>;
}

async function* linesOf(sql: Queries, moment: Moment): AsyncGenerator<string> {
  const schema = await schemaVersion(sql);
  const header: Header = { format: MARK, schema, madeAt: new Date().toISOString() };
  yield `${JSON.stringify(header)}\n`;

  const textOf = (table: string, rows: Row[]): string =>
    rows.map(({ json }) => lineOf(table, json)).join('');
  const versions = new Map<string, number>();
  for (const table of moment.tables) {
    const cursor = moment.cursors.get(table);
    if (!cursor) {
      yield* moment.largeLines(table);
      continue;
    }
    for await (const rows of rowsOf(sql, cursor)) {
      for (const { json } of table === 'tournaments' ? rows : []) {
        const { id, version } = JSON.parse(json) as Place;
        versions.set(id, version);
      }
      yield textOf(table, rows);
    }
  }
  for (const versioned of VERSIONED) {
    for await (const rows of rowsUpTo(sql, versioned, versions))
      yield textOf(versioned.table, rows);
  }
  yield `${END}\n`;
}

export async function writeBackup(sql: Sql, destination: Writable): Promise<void> {
  const tables = (await backedUpTables(sql)).filter(
    (name) => !VERSIONED.some(({ table }) => table === name),
  );
  const small = tables.filter((table) => !(table in LARGE_ROWS));
  const cursors = new Map(small.map((table) => [table, `backup_${readableCode(12)}`]));

  async function declareCursors(transaction: Queries): Promise<void> {
    for (const [table, cursor] of cursors) await declareCursor(transaction, cursor, table);
  }
  async function write(from: Queries, largeLines: Moment['largeLines']): Promise<void> {
    try {
      await pipeline(linesOf(from, { tables, cursors, largeLines }), createGzip(), destination);
    } finally {
      await from.unsafe([...cursors.values()].map((cursor) => `close ${cursor}`).join(';'));
    }
  }

  if (!isEmbedded(sql)) {
    // A cursor belongs to one session, which behind a pooler only a transaction can keep.
    return sql.begin('isolation level repeatable read read only', async (transaction) => {
      await declareCursors(transaction);
      await write(transaction, (table) => largeLines(transaction, table));
    });
  }
  return withScratchFiles(undefined, async (newFile) => {
    const copies = new Map<string, TableCopy>();
    for (const table in LARGE_ROWS) copies.set(table, new TableCopy(table, await newFile()));
    for (const copy of copies.values()) await copy.catchUp(sql);
    await sql.begin(async (transaction) => {
      for (const copy of copies.values()) await copy.catchUp(transaction);
      await declareCursors(transaction);
    });
    await write(sql, (table) => copies.get(table)!.lines());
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
