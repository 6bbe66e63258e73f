import { StartupError } from '../platform/startup-error.ts';
import type { Queries, Sql } from '../store/connection.ts';
import { ownTables, replayMigrations } from '../store/migrations.ts';
import { isServed } from '../store/pooler.ts';
import { fillSearchKeys } from '../store/search-keys.ts';
import { backedUpTables, type Header } from './format.ts';
import { BadBackup, readBackup, type Backup, type BackupFile } from './read.ts';

const BATCH_CHARACTERS = 1_000_000;
const CATALOGUE = ['card_catalogue', 'card_names', 'cards'];
/** These classes of Postgres' errors are about the rows: their values, keys and tables. */
const BAD_ROWS = /^(22|23|42P01)/;

async function requireRoom(sql: Queries, replace: boolean): Promise<void> {
  if (await isServed(sql))
    throw new StartupError('A Tablecall is serving this database. Stop it first.');
  const used = await sql`select from accounts union all select from tournaments limit 1`;
  if (used.count > 0 && !replace) {
    throw new StartupError('The database is not empty. Add --replace to discard what it holds.');
  }
}

async function insertRows(sql: Queries, rows: Backup['rows']): Promise<void> {
  let batch = { table: '', rows: [] as string[], characters: 0 };
  async function insertBatch(): Promise<void> {
    if (batch.rows.length === 0) return;
    await sql`
      insert into ${sql(batch.table)} select * from
      json_populate_recordset(null::${sql(batch.table)}, ${`[${batch.rows.join()}]`}::text::json)`;
  }
  for await (const { table, json } of rows) {
    if (table !== batch.table || batch.characters > BATCH_CHARACTERS) {
      await insertBatch();
      batch = { table, rows: [], characters: 0 };
    }
    batch.rows.push(json);
    batch.characters += json.length;
  }
  await insertBatch();
}

async function replaceAll(transaction: Queries, file: BackupFile): Promise<Header> {
  const { header, rows } = await readBackup(file);
  await transaction.unsafe(`drop table if exists ${ownTables().join()}`);

  // The rows go into tables of their own time, and are then migrated as they would have been.
  await replayMigrations(transaction, 0, header.schema);
  for (const name of await backedUpTables(transaction))
    await transaction`delete from ${transaction(name)}`;
  await insertRows(transaction, rows).catch((error: Error & { code?: string }) => {
    if (!BAD_ROWS.test(error.code ?? '')) throw error;
    throw new BadBackup('backup-damaged', `${file.name} is damaged: ${error.message}`);
  });
  // This removes the Tournaments that were being deleted or imported while the backup was made.
  await transaction`
    delete from tournaments where not exists (
      select from tournament_log where (tournament_id, version) = (id, tournaments.version))`;
  await replayMigrations(transaction, header.schema);
  await fillSearchKeys(transaction);
  return header;
}

/** The restore is one transaction, so a backup that turns out damaged changes nothing. */
export const restoreBackup = (sql: Sql, file: BackupFile, replace: boolean): Promise<Header> =>
  sql.begin(async (transaction) => {
    await requireRoom(transaction, replace);
    return replaceAll(transaction, file);
  });

/**
 * Restores under the one server that has the database, inside its transaction. The card catalogue
 * stays, because a venue may have no internet to fetch it again.
 */
export async function restoreKeepingCards(transaction: Queries, file: BackupFile): Promise<Header> {
  for (const name of CATALOGUE)
    await transaction.unsafe(`alter table ${name} rename to kept_${name}`);
  const header = await replaceAll(transaction, file);
  for (const name of CATALOGUE)
    await transaction.unsafe(`drop table ${name}; alter table kept_${name} rename to ${name}`);
  return header;
}
