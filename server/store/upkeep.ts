// PGlite runs none of Postgres' background workers. Left alone it would reuse no deleted row, keep
// its whole log until it is stopped, and plan its queries without knowing the tables.
import { repeat, type Job } from '../platform/jobs.ts';
import type { Sql } from './connection.ts';

const MEGABYTE = 2 ** 20;
/** Every room waits for each step, so the steps are frequent and small. */
const EVERY_MS = 5_000;
const LOG_BYTES_A_CHECKPOINT = 32 * MEGABYTE;
const SMALLEST_TIDIED_BYTES = MEGABYTE;
/** A table is written anew if it is mostly empty, and what is left is quickly copied. */
const REWRITE = { leastBytes: 8 * MEGABYTE, mostLiveBytes: 32 * MEGABYTE, mostLiveShare: 1 / 3 };
/** Each row takes this much for its header and its pointer in the page. */
const ROW_BYTES = 28;

/**
 * Finds the tables to vacuum by autovacuum's own rule. A crash loses the counts, and the time of
 * the last vacuum with them.
 */
const tablesToVacuum = (sql: Sql): Promise<{ name: string }[]> => sql<{ name: string }[]>`
  select relname as name from pg_class
  where relkind = 'r' and pg_table_size(oid) > ${SMALLEST_TIDIED_BYTES} and exists (
    select from unnest(array[oid, nullif(reltoastrelid, 0)]) as part
    where pg_stat_get_dead_tuples(part) > 50 + 0.2 * pg_stat_get_live_tuples(part)
      or part = oid and pg_stat_get_last_vacuum_time(part) is null)`;

/** Finds the tables to analyze by autovacuum's own rule, and those that have never been. */
const tablesToAnalyze = (sql: Sql): Promise<{ name: string }[]> => sql<{ name: string }[]>`
  select relname as name from pg_class
  where relkind = 'r' and relnamespace = current_schema()::regnamespace
    and pg_table_size(oid) > ${SMALLEST_TIDIED_BYTES} and (
      pg_stat_get_mod_since_analyze(oid) > 50 + 0.1 * reltuples
      or reltuples > 0 and not exists (select from pg_statistic where starelid = pg_class.oid))`;

async function isMostlyEmpty(sql: Sql, table: string): Promise<boolean> {
  const [{ bytes, rowSize }] = await sql<[{ bytes: number; rowSize: string }]>`
    select pg_table_size(attrelid)::float8 as bytes,
      string_agg(format('coalesce(pg_column_size(%I), 0)', attname), ' + ') as "rowSize"
    from pg_attribute where attrelid = ${table}::text::regclass and attnum > 0 and not attisdropped
    group by attrelid`;
  if (bytes < REWRITE.leastBytes) return false;
  const [{ live }] = await sql<[{ live: number }]>`
    select coalesce(sum(${ROW_BYTES}::integer + ${sql.unsafe(rowSize)}), 0)::float8 as live
    from ${sql(table)}`;
  return live < Math.min(REWRITE.mostLiveBytes, bytes * REWRITE.mostLiveShare);
}

export function keepTidy(sql: Sql, isReadOnly: () => boolean): Job {
  let tidiedAt = '';
  return repeat('tidying the embedded database', EVERY_MS, async (stopped) => {
    if (isReadOnly()) return;
    const [{ at, logBytes }] = await sql<[{ at: string; logBytes: number }]>`
      select pg_current_wal_lsn()::text as at, (pg_current_wal_lsn() - redo_lsn)::float8 as "logBytes"
      from pg_control_checkpoint()`;
    if (at === tidiedAt) return;
    tidiedAt = at;
    if (logBytes > LOG_BYTES_A_CHECKPOINT) await sql`checkpoint`;

    // Postgres adds the latest changes to its counts only now and then.
    await sql`select pg_stat_force_next_flush()`;
    for (const { name } of await tablesToVacuum(sql)) {
      if (stopped.aborted) return;
      // A plain vacuum makes room for new rows, but gives back only the end of the file.
      await sql`vacuum ${sql(name)}`;
      if (await isMostlyEmpty(sql, name)) await sql`vacuum full ${sql(name)}`;
    }
    for (const { name } of await tablesToAnalyze(sql)) {
      if (stopped.aborted) return;
      await sql`analyze ${sql(name)}`;
    }
  });
}
