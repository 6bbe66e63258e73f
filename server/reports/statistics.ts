import { repeat, type Job } from '../platform/jobs.ts';
import type { StatisticsSnapshot } from '../protocol/answers.ts';
import type { Queries } from '../store/connection.ts';

const HOUR_MS = 3_600_000;
const DAYS_SHOWN = 3 * 366;

/** A day's snapshot is its latest count. */
async function takeSnapshot(sql: Queries): Promise<void> {
  await sql`
    insert into statistics_snapshots (day, accounts, tournaments, finished)
    select (now() at time zone 'UTC')::date, (select count(*) from accounts),
      count(*), count(*) filter (where finished)
    from tournaments
    on conflict (day) do update
    set accounts = excluded.accounts, tournaments = excluded.tournaments, finished = excluded.finished`;
}

export const keepStatistics = (sql: Queries): Job =>
  repeat('taking a Statistics snapshot', HOUR_MS, () => takeSnapshot(sql));

/**
 * Returns the snapshots oldest first, with today's as of now. A day on which the server did not run
 * has none.
 */
export async function statistics(sql: Queries): Promise<StatisticsSnapshot[]> {
  await takeSnapshot(sql);
  const latest = await sql<StatisticsSnapshot[]>`
    select day::text, accounts, tournaments, finished from statistics_snapshots
    order by statistics_snapshots.day desc limit ${DAYS_SHOWN}`;
  return latest.toReversed();
}
