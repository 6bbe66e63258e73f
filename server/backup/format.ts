// A backup is gzipped lines of JSON: a header, then `table<TAB>row` for each row with parents
// before children, then an end mark. It names no database product, so either can restore it.
import type { Queries } from '../store/connection.ts';
import { ownTables } from '../store/migrations.ts';

export const MARK = 'tablecall-backup';
export const END = 'end';

export interface Header {
  format: typeof MARK;
  /** `schema` is the number of migrations that the backup's rows have had. */
  schema: number;
  madeAt: string;
}

/** A json column keeps its white space; and newer Node also ends a line at U+2028 and U+2029. */
const oneLine = (json: string): string =>
  json
    .replace(/[\r\n]/g, ' ')
    .replaceAll('\u2028', '\\u2028')
    .replaceAll('\u2029', '\\u2029');

export const lineOf = (table: string, json: string): string => `${table}\t${oneLine(json)}\n`;

/**
 * The embedded database has one connection, so a transaction that read a whole table would stop
 * every event. Each is copied ahead of it, and it reads only what has changed since.
 */
export interface TableCopy {
  catchUp(sql: Queries): Promise<void>;
  /** Yields whole lines of the table as it was when the copy last caught up. Read it only once. */
  lines(): AsyncIterable<string>;
}

// The card catalogue is larger than all else, and is fetched again; waiting pushes would be stale.
const LEFT_OUT = /^(cards|card_|push_outbox)/;

/** Lists the tables to back up, each after the tables that it refers to. */
export async function backedUpTables(sql: Queries): Promise<string[]> {
  const own = ownTables();
  const tables = await sql<{ name: string }[]>`
    with recursive depths(oid, depth) as (
      select oid, 0 from pg_class where relkind = 'r' and relnamespace = current_schema()::regnamespace
      union
      select conrelid, depth + 1 from pg_constraint join depths on confrelid = depths.oid
      where conrelid <> confrelid
    )
    select relname as name from depths join pg_class using (oid)
    group by relname order by max(depth), relname`;
  return tables
    .map(({ name }) => name)
    .filter((name) => own.includes(name) && !LEFT_OUT.test(name));
}
