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

/** On connections of its own, without a time limit: a migration may take long. */
async function migrateServer(url: string): Promise<void> {
  const sql = postgres(url, { ...OPTIONS, connect_timeout: 5 });
  const guard = await sql.reserve().catch((error: Error) => {
    throw new StartupError(`Cannot reach the Postgres at DATABASE_URL: ${error.message}`);
  });
  // Processes that start together take turns. The lock ends with its connection.
  await guard`select pg_advisory_lock(${MIGRATION_LOCK})`;
  await migrate(sql);
  guard.release();
  await sql.end();
}

async function openServer(url: string, serving: boolean): Promise<Connection> {
  await migrateServer(url);
  const sql = postgres(url, {
    ...OPTIONS,
    // A query that cannot be answered must fail, so that its sender hears "not saved".
    connect_timeout: 5,
    queue_timeout: 10,
    query_timeout: serving ? 20 : 0,
    backoff: () => 0.25,
    connection: { application_name: serving ? SERVING : 'tablecall' },
  });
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
