import type { Log, LogRow } from '../tournament/logged.ts';
import type { Queries } from '../store/connection.ts';
import { BATCH, upcastAll, withinBatch, type Stored } from '../store/event-log.ts';
import { PAGE_SIZE, pageOf } from '../store/paging.ts';
import type { Tournament } from '../tournament/state.ts';
import { loggedEvents, type LogFilter } from './logged-events.ts';

interface Row {
  version: number;
  at: Date;
  username: string | null;
  participant: string | null;
}

const patternsFor = ({ participant, table }: LogFilter): Record<keyof LogFilter, string[]> => ({
  participant: participant ? [`%"${participant}"%`] : ['%'],
  table: table ? [`%"table":${table},%`, `%"table":${table}}%`] : ['%'],
});

/** The database passes over the rows that cannot concern the filter; the rest are looked at here. */
function storedBetween(
  sql: Queries,
  id: string,
  [first, last]: [number, number],
  filter: LogFilter,
): Promise<Stored<Row>[]> {
  const { participant, table } = patternsFor(filter);
  return sql<Stored<Row>[]>`
    select version, at, username, sender ->> 'participant' as participant, events
    from tournament_log left join accounts on accounts.id = (sender ->> 'accountId')::uuid
    where tournament_id = ${id} and version between ${first} and ${last}
      and events::text like any (${participant}::text[]) and events::text like any (${table}::text[])
    order by version desc limit ${PAGE_SIZE + 1}`;
}

/** Returns the first version of the batch that ends at `last`. */
async function firstOfBatch(sql: Queries, id: string, last: number, rows: number): Promise<number> {
  const wanted = sql`
    select * from tournament_log
    where tournament_id = ${id} and version between ${last - rows + 1} and ${last}`;
  const batch = await sql<{ version: number }[]>`
    select version from ${withinBatch(sql, wanted, 'events', sql`version desc`)}`;
  return batch.at(-1)?.version ?? 0;
}

export async function logOf(
  sql: Queries,
  { view, formerNames }: Tournament,
  { after = view.version + 1, ...filter }: LogFilter & { after?: number },
): Promise<Log> {
  const rows: LogRow[] = [];
  const step = filter.participant || filter.table ? BATCH.rows : PAGE_SIZE + 1;
  for (let last = Math.min(after - 1, view.version); last > 0 && rows.length <= PAGE_SIZE;) {
    const first = await firstOfBatch(sql, view.id, last, step);
    const stored = await storedBetween(sql, view.id, [first, last], filter);
    for (const { version, at, username, participant, ...entry } of upcastAll(stored)) {
      const events = loggedEvents(entry.events, filter);
      const by = { username: username ?? undefined, participant: participant ?? undefined };
      if (events.length > 0) rows.push({ version, at: at.getTime(), by, events });
    }
    last = (stored[PAGE_SIZE]?.version ?? first) - 1;
  }
  const page = pageOf(
    rows,
    ({ version }) => String(version),
    (row) => row,
  );
  return { ...page, formerNames };
}
