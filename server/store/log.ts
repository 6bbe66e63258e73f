// A Tournament in the database: its log of events, and a snapshot to shorten the replay.
import type { ParticipantId } from '../../engine/index.ts';
import type { TournamentEvent } from '../protocol/events.ts';
import { applyEvents, atVersion } from '../tournament/apply/index.ts';
import type { Tournament } from '../tournament/state.ts';
import type { Queries } from './connection.ts';

/** Raise it when `Tournament` changes shape: older snapshots are then passed over for the log. */
const SNAPSHOT_FORMAT = 2;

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

export async function answeredBefore(
  sql: Queries,
  id: string,
  keys: string[],
): Promise<Answered[]> {
  if (keys.length === 0) return [];
  return sql<Answered[]>`
    select version, events, command_key as key, command_hash as hash from tournament_log
    where tournament_id = ${id} and command_key = any(${keys}::text[])`;
}

export async function saveSnapshot(sql: Queries, tournament: Tournament): Promise<void> {
  await sql`
    insert into tournament_snapshots (tournament_id, format, state)
    values (${tournament.view.id}, ${SNAPSHOT_FORMAT}, ${JSON.stringify(tournament)}::text::json)
    on conflict (tournament_id) do update set format = excluded.format, state = excluded.state`;
}

async function snapshotOf(sql: Queries, id: string): Promise<Tournament | undefined> {
  const [row] = await sql<{ state: Tournament }[]>`
    select state from tournament_snapshots
    where tournament_id = ${id} and format = ${SNAPSHOT_FORMAT}`;
  return row?.state;
}

/** The committed state, caught up from one that is known, or else from the snapshot. */
export async function loadTournament(
  sql: Queries,
  id: string,
  known?: Tournament,
): Promise<Tournament | undefined> {
  const start = known ?? (await snapshotOf(sql, id));
  const from = start?.view.version ?? 0;
  const entries = await sql<Pick<LogEntry, 'version' | 'events'>[]>`
    select version, case when version > ${from} then events else '[]' end as events
    from tournament_log where tournament_id = ${id} and version >= ${from} order by version`;
  // The entry that `start` stands on is asked for too: it is gone only if the Tournament is.
  const last = entries.at(-1);
  if (!last) return undefined;
  if (last.version === from) return start;
  const events = entries.flatMap((entry) => entry.events);
  return atVersion(applyEvents(start ?? ({} as Tournament), events), last.version);
}

export async function entriesAfter(
  sql: Queries,
  id: string,
  version: number,
  limit: number,
): Promise<Pick<LogEntry, 'version' | 'events'>[]> {
  return sql<Pick<LogEntry, 'version' | 'events'>[]>`
    select version, events from tournament_log
    where tournament_id = ${id} and version > ${version} order by version limit ${limit}`;
}
