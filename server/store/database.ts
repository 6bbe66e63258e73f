import postgres from 'postgres';
import { StartupError } from '../startup-error.ts';
import type { Connection } from './connection.ts';
import { migrate } from './migrations.ts';

const OPTIONS = { onnotice: (): void => {} };
const MIGRATION_LOCK = 0x7ab1eca1;

export interface Storage {
  databaseUrl?: string;
  dataDir: string;
}

/** How a serving process names its connections, so that a restore can tell that one is there. */
export const SERVING = 'tablecall serve';

async function openServer(url: string, serving: boolean): Promise<Connection> {
  const sql = postgres(url, {
    ...OPTIONS,
    // A query that cannot be answered must fail, so that its sender hears "not saved".
    connect_timeout: 5,
    queue_timeout: 10,
    backoff: () => 0.25,
    connection: { application_name: serving ? SERVING : 'tablecall' },
  });
  const guard = await sql.reserve().catch((error: Error) => {
    throw new StartupError(`Cannot reach the Postgres at DATABASE_URL: ${error.message}`);
  });
  // Processes that start together take turns.
  await guard`select pg_advisory_lock(${MIGRATION_LOCK})`;
  await migrate(sql);
  await guard`select pg_advisory_unlock(${MIGRATION_LOCK})`;
  guard.release();
  return { sql, close: () => sql.end({ timeout: 5 }) };
}

/** Connects, and brings the tables up to date. */
export async function openDatabase(where: Storage, { serving = false } = {}): Promise<Connection> {
  if (where.databaseUrl) return openServer(where.databaseUrl, serving);
  const { connectEmbedded } = await import('./embedded.ts');
  const connection = await connectEmbedded(where.dataDir, OPTIONS);
  await migrate(connection.sql);
  return connection;
}
