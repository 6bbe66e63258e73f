import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { StartupError } from '../platform/startup-error.ts';
import type { Queries, Sql } from '../store/connection.ts';
import { ownTables, replayMigrations, requireKnownVersion } from '../store/migrations.ts';
import { isServed } from '../store/pooler.ts';
import { backedUpTables, END, MARK, type Header } from './format.ts';

const BATCH_CHARACTERS = 1_000_000;

/** Node's own reader runs a thousand lines ahead, and a line may have megabytes. */
async function* linesIn(path: string): AsyncGenerator<string> {
  const input = pipeline(createReadStream(path), createGunzip(), () => {});
  try {
    let unfinished = '';
    for await (const text of input.setEncoding('utf8') as AsyncIterable<string>) {
      const lines = text.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop()!;
      yield* lines;
    }
    if (unfinished) yield unfinished;
  } catch (error) {
    throw new StartupError(`${path} cannot be read as a backup: ${(error as Error).message}`);
  }
}

async function headerOf(lines: AsyncGenerator<string>, path: string): Promise<Header> {
  const { value: line } = await lines.next();
  if (!line?.startsWith(`{"format":"${MARK}"`)) throw new StartupError(`${path} is no backup.`);
  const header = JSON.parse(line) as Header;
  requireKnownVersion(header.schema, 'The backup');
  return header;
}

async function requireRoom(sql: Queries, replace: boolean): Promise<void> {
  if (await isServed(sql))
    throw new StartupError('A Tablecall is serving this database. Stop it first.');
  const used = await sql`select from accounts union all select from tournaments limit 1`;
  if (used.count > 0 && !replace) {
    throw new StartupError('The database is not empty. Add --replace to discard what it holds.');
  }
}

/** Returns false if the lines end before their end mark. */
async function insertRows(sql: Queries, lines: AsyncGenerator<string>): Promise<boolean> {
  let batch = { table: '', rows: [] as string[], characters: 0 };
  for await (const line of lines) {
    const [table = '', row = ''] = line.split(/\t(.*)/s);
    if (table !== batch.table || batch.characters > BATCH_CHARACTERS) {
      if (batch.rows.length > 0) {
        await sql`
          insert into ${sql(batch.table)} select * from
          json_populate_recordset(null::${sql(batch.table)}, ${`[${batch.rows.join()}]`}::text::json)`;
      }
      batch = { table, rows: [], characters: 0 };
    }
    batch.rows.push(row);
    batch.characters += row.length;
  }
  return batch.table === END;
}

/** The restore is one transaction, so a backup that turns out damaged changes nothing. */
export async function restoreBackup(sql: Sql, path: string, replace: boolean): Promise<Header> {
  const lines = linesIn(path);
  const header = await headerOf(lines, path);
  await sql.begin(async (transaction) => {
    await requireRoom(transaction, replace);
    await transaction.unsafe(`drop table if exists ${ownTables().join()}`);

    // The rows go into tables of their own time, and are then migrated as they would have been.
    await replayMigrations(transaction, 0, header.schema);
    for (const name of await backedUpTables(transaction))
      await transaction`delete from ${transaction(name)}`;
    if (!(await insertRows(transaction, lines))) throw new StartupError(`${path} is cut short.`);
    // This removes the Tournaments that were being deleted or imported while the backup was made.
    await transaction`
      delete from tournaments where not exists (
        select from tournament_log where (tournament_id, version) = (id, tournaments.version))`;
    await replayMigrations(transaction, header.schema);
  });
  return header;
}
