import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { readableCode } from '../readable-code.ts';
import { isEmbedded, type Queries, type Sql } from '../store/connection.ts';
import { BATCH, withinBatch } from '../store/log.ts';
import { schemaVersion } from '../store/migrations.ts';
import { backedUpTables, END, MARK, type Header } from './format.ts';

export const UNFINISHED = '.unfinished';

/** Most of the database, and too much for one statement. Each row is of one version of a Tournament. */
const VERSIONED = [
  { table: 'tournament_log', large: 'events', oneEach: false },
  { table: 'tournament_snapshots', large: 'state', oneEach: true },
];
const LAST_VERSION = 2 ** 31 - 1;

interface Row {
  name: string;
  json: string;
}

/** In a Tournament's log. */
interface Place {
  id: string;
  version: number;
}

/** A json column keeps its white space; and newer Node also ends a line at U+2028 and U+2029. */
const oneLine = (json: string): string =>
  json
    .replace(/[\r\n]/g, ' ')
    .replaceAll('\u2028', '\\u2028')
    .replaceAll('\u2029', '\\u2029');

const lineOf = ({ name, json }: Row): string => `${name}\t${oneLine(json)}\n`;

/**
 * One statement, and so one moment. Its cursor is held outside any transaction, which lets a
 * running event use the embedded database's one connection between two fetches.
 */
async function* rowsNow(sql: Queries, tables: string[]): AsyncGenerator<Row[]> {
  const selects = tables.map(
    (name) =>
      `select '${name}' as name, row_to_json(each_row)::text as json from "${name}" each_row`,
  );
  const cursor = `backup_${readableCode(12)}`;
  await sql.unsafe(
    `declare ${cursor} no scroll cursor with hold for ${selects.join(' union all ')}`,
  );
  try {
    for (let more = true; more;) {
      const rows = await sql.unsafe<Row[]>(`fetch ${BATCH.rows} from ${cursor}`);
      yield rows;
      more = rows.length === BATCH.rows;
    }
  } finally {
    await sql.unsafe(`close ${cursor}`);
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
      select ${table}::text as name, row_to_json(batch)::text as json, tournament_id as id, version
      from ${withinBatch(sql, next, large)}`;
    yield rows.filter(({ id, version }) => version <= (versions.get(id) ?? 0));
    after = rows.at(-1);
  }
}

async function* linesOf(sql: Queries): AsyncGenerator<string> {
  const schema = await schemaVersion(sql);
  const header: Header = { format: MARK, schema, madeAt: new Date().toISOString() };
  yield `${JSON.stringify(header)}\n`;

  const tables = (await backedUpTables(sql)).filter(
    (name) => !VERSIONED.some(({ table }) => table === name),
  );
  const versions = new Map<string, number>();
  for await (const rows of rowsNow(sql, tables)) {
    for (const { json } of rows.filter(({ name }) => name === 'tournaments')) {
      const { id, version } = JSON.parse(json) as Place;
      versions.set(id, version);
    }
    yield rows.map(lineOf).join('');
  }
  for (const versioned of VERSIONED) {
    for await (const rows of rowsUpTo(sql, versioned, versions)) yield rows.map(lineOf).join('');
  }
  yield `${END}\n`;
}

export async function writeBackup(sql: Sql, destination: Writable): Promise<void> {
  const write = (from: Queries): Promise<void> =>
    pipeline(linesOf(from), createGzip(), destination);
  // A cursor belongs to one session, which behind a pooler only a transaction can keep.
  await (isEmbedded(sql) ? write(sql) : sql.begin('read only', write));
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
