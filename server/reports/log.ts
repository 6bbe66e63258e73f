import type { TournamentEvent } from '../protocol/events.ts';
import type { Log, LogRow } from '../protocol/log.ts';
import type { Queries } from '../store/connection.ts';
import { PAGE_SIZE, pageOf } from '../store/paging.ts';
import type { Tournament } from '../tournament/state.ts';
import { loggedEvents, type LogFilter } from './logged-events.ts';

interface Stored {
  version: number;
  at: Date;
  username: string | null;
  participant: string | null;
  events: TournamentEvent[];
}

/** The database passes over the rows that cannot concern the filter; the rest are looked at here. */
function storedBefore(
  sql: Queries,
  id: string,
  version: number,
  filter: LogFilter,
): Promise<Stored[]> {
  const mentions = [
    ...(filter.participant ? [`%"${filter.participant}"%`] : []),
    ...(filter.table ? [`%"table":${filter.table}%`] : []),
  ];
  return sql<Stored[]>`
    select version, at, username, sender ->> 'participant' as participant, events
    from tournament_log left join accounts on accounts.id = (sender ->> 'accountId')::uuid
    where tournament_id = ${id} and version < ${version} and events::text like all (${mentions}::text[])
    order by version desc limit ${PAGE_SIZE + 1}`;
}

export async function logOf(
  sql: Queries,
  { view, formerNames }: Tournament,
  { after = view.version + 1, ...filter }: LogFilter & { after?: number },
): Promise<Log> {
  const rows: LogRow[] = [];
  for (let before: number | undefined = after; before && rows.length <= PAGE_SIZE;) {
    const stored: Stored[] = await storedBefore(sql, view.id, before, filter);
    for (const { version, at, username, participant, ...entry } of stored) {
      const events = loggedEvents(entry.events, filter);
      const by = { username: username ?? undefined, participant: participant ?? undefined };
      if (events.length > 0) rows.push({ version, at: at.getTime(), by, events });
    }
    before = stored[PAGE_SIZE]?.version;
  }
  const page = pageOf(
    rows,
    ({ version }) => String(version),
    (row) => row,
  );
  return { ...page, formerNames };
}
