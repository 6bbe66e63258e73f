import postgres from 'postgres';
import { StartupError } from '../platform/startup-error.ts';
import type { Connection, Purpose } from './connection.ts';
import { migrate } from './migrations.ts';
import { isPooled, SERVING } from './pooler.ts';

const OPTIONS = { onnotice: (): void => {} };

/**
 * With such a password, the driver would take the user for the host, and the rest of the password
 * for the database.
 */
const UNESCAPED_PASSWORD = /^\w+:\/\/[^@/?]*(\/[^?]*|\?[^=]*)@/;

export interface Storage {
  databaseUrl?: string;
  dataDir: string;
}

async function openServer(url: string, serving: boolean): Promise<Connection> {
  if (UNESCAPED_PASSWORD.test(url)) {
    throw new StartupError(
      'The password in DATABASE_URL has a / or a ?. Write them as %2F and %3F, or give the password in PGPASSWORD.',
    );
  }
  // Migrating gets a connection of its own without a time limit, because it may take long.
  const first = postgres(url, { ...OPTIONS, connect_timeout: 5, max: 1, prepare: false });
  const pooled = await isPooled(first).catch((error: Error) => {
    throw new StartupError(`Cannot reach the Postgres at DATABASE_URL: ${error.message}`);
  });
  await migrate(first);
  await first.end();

  const sql = postgres(url, {
    ...OPTIONS,
    ...(pooled && { prepare: false }),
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
export async function openDatabase(
  where: Storage,
  purpose: Purpose = 'changing',
): Promise<Connection> {
  if (where.databaseUrl) return openServer(where.databaseUrl, purpose === 'serving');
  const { connectEmbedded } = await import('./embedded.ts');
  return connectEmbedded(where.dataDir, OPTIONS, purpose);
}
