// A Tournament in the database: its log of events.
import type postgres from 'postgres';
import type { ParticipantId } from '../../engine/index.ts';
import type { TournamentEvent } from '../protocol/events.ts';
import type { Tournament } from '../tournament/state.ts';
import type { Queries } from './connection.ts';

/** The most that one query reads of the log, so that other rooms' commits get in between. */
export const BATCH = { rows: 500, packedBytes: 64 * 1024 };

interface Sender {
  accountId?: string;
  participant?: ParticipantId;
}

export interface CommandIdentity {
  key: string;
  hash: string;
}

export interface LogEntry {
  version: number;
  at: number;
  sender: Sender;
  events: TournamentEvent[];
  command?: CommandIdentity;
}

/** Commands that are saved together. */
export interface Commit {
  before: Tournament;
  after: Tournament;
  entries: LogEntry[];
}

export type Answered = Pick<LogEntry, 'version' | 'events'> & CommandIdentity;

export async function appendToLog(sql: Queries, id: string, entries: LogEntry[]): Promise<void> {
  const rows = entries.map(({ at, command, ...entry }) => ({
    ...entry,
    ...command,
    at: new Date(at),
  }));
  // One statement for any number of rows, so that it is prepared once.
  await sql`
    insert into tournament_log (tournament_id, version, at, sender, events, command_key, command_hash)
    select ${id}, * from json_to_recordset(${JSON.stringify(rows)}::text::json)
      as entry(version integer, at timestamptz, sender json, events json, key text, hash text)`;
}

/** One whose content differs is only refused, so its events, which may be large, are not read. */
export async function answeredBefore(
  sql: Queries,
  id: string,
  commands: CommandIdentity[],
): Promise<Answered[]> {
  if (commands.length === 0) return [];
  const [keys, hashes] = [commands.map(({ key }) => key), commands.map(({ hash }) => hash)];
  return sql<Answered[]>`
    select version, command_key as key, command_hash as hash,
      case when command_hash = any(${hashes}::text[]) then events else '[]' end as events
    from tournament_log where tournament_id = ${id} and command_key = any(${keys}::text[])`;
}

/** The first of these rows, and as many more as fit into a batch by their `large` column. */
export const withinBatch = (
  sql: Queries,
  rows: postgres.Fragment,
  large: string,
  order: postgres.Fragment = sql`tournament_id, version`,
): postgres.Fragment => sql`
  (
    select *, sum(pg_column_size(${sql(large)})) over (order by ${order})
      - pg_column_size(${sql(large)}) as bytes_before
    from (${rows}) as wanted
  ) as batch
  where bytes_before < ${BATCH.packedBytes} order by ${order}`;

/** The next batch. Empty at the end of the log. */
export async function entriesAfter(
  sql: Queries,
  id: string,
  version: number,
): Promise<Pick<LogEntry, 'version' | 'events'>[]> {
  const next = sql`
    select * from tournament_log
    where tournament_id = ${id} and version between ${version + 1} and ${version + BATCH.rows}`;
  return sql<Pick<LogEntry, 'version' | 'events'>[]>`
    select version, events from ${withinBatch(sql, next, 'events')}`;
}
