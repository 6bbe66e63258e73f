import type { Fragment } from 'postgres';
import { BATCH_BYTES, readInBatches } from '../platform/batches.ts';
import type { Queries } from '../store/connection.ts';
import { BATCH, type Stored } from '../store/event-log.ts';
import { PAGE_SIZE, pageOf } from '../store/paging.ts';
import type { Log, LogRow } from '../tournament/logged.ts';
import type { Tournament } from '../tournament/state.ts';
import { upcast } from '../tournament/upcast.ts';
import { loggedEvents, type LogFilter } from './logged-events.ts';

/** One statement searches this many entries, and unpacks none that is larger than this. */
const SEARCH = { entries: 2_500, packedBytes: 500 };

interface Row {
  version: number;
  at: Date;
  username: string | null;
  participant: string | null;
}

/** The database passes over the entries that cannot concern the filter; the rest are looked at here. */
function mayConcern(sql: Queries, { participant, table }: LogFilter): Fragment {
  const atTable = [`%"table":${table},%`, `%"table":${table}}%`];
  return sql`true
    ${participant ? sql`and events::text like ${`%"${participant}"%`}` : sql``}
    ${table ? sql`and events::text like any (${atTable}::text[])` : sql``}`;
}

/** Yields the entries up to version `last` that may concern the filter, latest first. */
async function* storedUpTo(
  sql: Queries,
  id: string,
  last: number,
  filter: LogFilter,
): AsyncGenerator<Stored<Row>> {
  while (last > 0) {
    const first = last - SEARCH.entries + 1;
    const listed = await sql<{ key: number; bytes: number }[]>`
      select version as key, pg_column_size(events) * ${BATCH_BYTES / BATCH.packedBytes}::integer as bytes
      from tournament_log where tournament_id = ${id} and version between ${first} and ${last}
        and (pg_column_size(events) > ${SEARCH.packedBytes} or ${mayConcern(sql, filter)})
      order by version desc limit ${PAGE_SIZE + 1}`;
    yield* readInBatches(
      listed,
      (versions) => sql<Stored<Row>[]>`
        select version, at, username, sender ->> 'participant' as participant, events
        from tournament_log left join accounts on accounts.id = (sender ->> 'accountId')::uuid
        where tournament_id = ${id} and version = any(${versions}::integer[])
          and ${mayConcern(sql, filter)}
        order by version desc`,
    );
    last = (listed[PAGE_SIZE]?.key ?? first) - 1;
  }
}

export async function logOf(
  sql: Queries,
  { view, formerNames }: Tournament,
  { after = view.version + 1, ...filter }: LogFilter & { after?: number },
): Promise<Log> {
  const rows: LogRow[] = [];
  for await (const stored of storedUpTo(sql, view.id, Math.min(after - 1, view.version), filter)) {
    const { version, at, username, participant } = stored;
    const events = loggedEvents(stored.events.map(upcast), filter);
    const by = { username: username ?? undefined, participant: participant ?? undefined };
    if (events.length > 0) rows.push({ version, at: at.getTime(), by, events });
    if (rows.length > PAGE_SIZE) break;
  }
  const page = pageOf(
    rows,
    ({ version }) => String(version),
    (row) => row,
  );
  return { ...page, formerNames };
}
