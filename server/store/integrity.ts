// Postgres starts without a look at its tables, and reads a table's file that is cut short as empty.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Sql } from './connection.ts';

/** These are Postgres' codes for a damaged table, a damaged index and a missing file. */
const DAMAGE_CODES = ['XX001', 'XX002', '58P01'];

export const isDamage = (error: unknown): boolean =>
  DAMAGE_CODES.includes(String((error as { code?: unknown } | null)?.code));

/**
 * Checks that every file is there, and that each table's first row is where its key says. This is
 * quick at any size.
 */
export async function checkTables(sql: Sql, folder: string): Promise<void> {
  const files = await sql<{ path: string }[]>`
    select pg_relation_filepath(oid) as path from pg_class where relkind in ('r', 'i', 't')`;
  const missing = files.find(({ path }) => !existsSync(join(folder, path)));
  if (missing) throw Object.assign(new Error(`${missing.path} is missing`), { code: '58P01' });

  const keys = await sql<{ name: string; key: string }[]>`
    select conrelid::regclass::text as name, attname as key
    from pg_constraint join pg_attribute on (attrelid, attnum) = (conrelid, conkey[1])
    where contype = 'p' and connamespace = current_schema()::regnamespace`;
  await sql.begin(async (transaction) => {
    await transaction`set local enable_seqscan = off`;
    for (const { name, key } of keys) {
      await transaction`select ctid from ${transaction(name)} order by ${transaction(key)} limit 1`;
    }
  });
}
