// A pooler in transaction mode lends a session for one transaction at a time. So nothing in the
// store may outlive its transaction: no session lock, setting, cursor or prepared statement.
import type { Queries } from './connection.ts';

/**
 * A serving process gives its connections this name, so that a restore can tell that one is there.
 */
export const SERVING = 'tablecall serve';

/**
 * This is longer than an idle server goes without a query, as it keeps looking into the push
 * outbox.
 */
const QUIET_SECONDS = 3;

/** A pooler greets its clients with a process id of its own making. */
export async function isPooled(sql: Queries): Promise<boolean> {
  const result = await sql<[{ pid: number }]>`select pg_backend_pid() as pid`;
  return result[0].pid !== result.state.pid;
}

/** Tells whether a Tablecall serves this database. */
export async function isServed(transaction: Queries): Promise<boolean> {
  // A pooler's sessions keep the name of their last client, so only those in use now count.
  const pooled = await isPooled(transaction);
  if (pooled) await transaction`select pg_sleep(${QUIET_SECONDS})`;
  const { count } = await transaction`
    select from pg_stat_activity
    where datname = current_database() and application_name = ${SERVING}
      and (not ${pooled} or coalesce(state_change > now(), true))`;
  return count > 0;
}
