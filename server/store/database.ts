import postgres from 'postgres';
import shift from 'postgres-shift';
import { packagePath } from '../package-root.ts';
import { StartupError } from '../startup-error.ts';
import type { Connection, Sql } from './connection.ts';

const OPTIONS = { onnotice: (): void => {} };
const MIGRATION_LOCK = 0x7ab1eca1;

const migrate = (sql: Sql): Promise<void> => shift({ sql, path: packagePath('sql') });

async function openServer(url: string): Promise<Connection> {
  // A query that cannot be answered must fail, so that its sender hears "not saved".
  const sql = postgres(url, { ...OPTIONS, connect_timeout: 10, queue_timeout: 15 });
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
export async function openDatabase(where: {
  databaseUrl?: string;
  dataDir: string;
}): Promise<Connection> {
  if (where.databaseUrl) return openServer(where.databaseUrl);
  const { connectEmbedded } = await import('./embedded.ts');
  const connection = await connectEmbedded(where.dataDir, OPTIONS);
  await migrate(connection.sql);
  return connection;
}
