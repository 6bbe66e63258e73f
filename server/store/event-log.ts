// The database holds a Tournament as its log of events.
import type postgres from 'postgres';
import type { CommandIdentity, LogEntry } from '../tournament/commit.ts';
import { toStored, upcast, type StoredEvent } from '../tournament/upcast.ts';
import type { Queries } from './connection.ts';

/** One query reads at most this much of the log, so that other rooms' commits get in between. */
export const BATCH = { rows: 500, packedBytes: 64 * 1024 };

export type Answered = Pick<LogEntry, 'version' | 'events'> & CommandIdentity;

/** A stored row still has its events in the shape of the release that wrote them. */
export type Stored<Row> = Omit<Row, 'events'> & { events: StoredEvent[] };

export const upcastAll = <Row extends { events: StoredEvent[] }>(
  rows: Row[],
): (Omit<Row, 'events'> & Pick<LogEntry, 'events'>)[] =>
  rows.map((row) => ({ ...row, events: row.events.map(upcast) }));

export async function appendToLog(sql: Queries, id: string, entries: LogEntry[]): Promise<void> {
  const rows = entries.map(({ at, command, events, ...entry }) => ({
    ...entry,
    events: events.map(toStored),
    ...command,
    at: new Date(at),
  }));
  // One statement inserts any number of rows, so that it is prepared once.
  await sql`
    insert into tournament_log (tournament_id, version, at, sender, events, command_key, command_hash)
    select ${id}, * from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as entry(version integer, at timestamptz, sender json, events json, key text, hash text)`;
}

/**
 * A repeated id with different content is only refused, so its events, which may be large, are not
 * read.
 */
export async function answeredBefore(
  sql: Queries,
  id: string,
  commands: CommandIdentity[],
): Promise<Answered[]> {
  if (commands.length === 0) return [];
  const [keys, hashes] = [commands.map(({ key }) => key), commands.map(({ hash }) => hash)];
  const rows = await sql<Stored<Answered>[]>`
    select version, command_key as key, command_hash as hash,
      case when command_hash = any(${hashes}::text[]) then events else '[]' end as events
    from tournament_log where tournament_id = ${id} and command_key = any(${keys}::text[])`;
  return upcastAll(rows);
}

/**
 * Selects the first of these rows, and as many more as fit into a batch by their `large` column.
 */
export const withinBatch = (
  sql: Queries,
  rows: postgres.Fragment,
  large: string,
): postgres.Fragment => sql`
  (
    select *, sum(pg_column_size(${sql(large)})) over (order by tournament_id, version)
      - pg_column_size(${sql(large)}) as bytes_before
    from (${rows}) as wanted
  ) as batch
  where bytes_before < ${BATCH.packedBytes} order by tournament_id, version`;

/** Returns the next batch of entries, which is empty at the end of the log. */
export async function entriesAfter(
  sql: Queries,
  id: string,
  version: number,
): Promise<Pick<LogEntry, 'version' | 'events'>[]> {
  const next = sql`
    select * from tournament_log
    where tournament_id = ${id} and version between ${version + 1} and ${version + BATCH.rows}`;
  const rows = await sql<Stored<Pick<LogEntry, 'version'>>[]>`
    select version, events from ${withinBatch(sql, next, 'events')}`;
  return upcastAll(rows);
}
