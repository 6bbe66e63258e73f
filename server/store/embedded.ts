import postgres from 'postgres';
import { repeat } from '../platform/jobs.ts';
import type { Connection, Purpose } from './connection.ts';
import { lockDataDir } from './data-dir.ts';
import { diskFaultIn, isDiskFault } from './disk.ts';
import { createIfFirstStart, damaged, databaseIn, unwritable } from './embedded-folder.ts';
import { checkTables, isDamage } from './integrity.ts';
import { migrate } from './migrations.ts';
import { Pglite, PgliteFailure } from './pglite.ts';
import { Sessions } from './sessions.ts';
import { keepTidy } from './upkeep.ts';

type DriverOptions = postgres.Options<Record<string, never>>;

const TRY_DISK_EVERY_MS = 1_000;

/**
 * Turns an error into a sentence for whoever is starting Tablecall, if the disk or the folder is to
 * blame.
 */
function explained(dataDir: string, thrown: Error & { code?: string }): Error {
  // The driver gives what ended a connection as the cause of its own error.
  const error = thrown.cause instanceof PgliteFailure ? thrown.cause : thrown;
  if (error instanceof PgliteFailure && error.diskFault)
    return unwritable(dataDir, error.diskFault);
  if (error instanceof PgliteFailure || isDamage(error))
    return damaged(dataDir, `is damaged (${error.message})`);
  return isDiskFault(error) ? unwritable(dataDir, error) : error;
}

async function connect(
  dataDir: string,
  options: DriverOptions,
  purpose: Purpose,
): Promise<Connection> {
  const onlyToRead = purpose === 'reading';
  const fault = diskFaultIn(dataDir);
  if (fault && !onlyToRead) throw unwritable(dataDir, fault);
  await createIfFirstStart(dataDir);
  const folder = databaseIn(dataDir);
  const sessions = new Sessions(dataDir, await Pglite.open(folder, { readOnly: Boolean(fault) }));

  // There is only one connection, so inside a transaction a query on the outer `sql` would wait for
  // ever.
  const sql = postgres({
    ...options,
    socket: () => sessions.connect(),
    max: 1,
    ssl: false,
    max_lifetime: null,
    connect_timeout: 0,
    backoff: () => 1,
    user: 'postgres',
    database: 'postgres',
  });
  try {
    if (!onlyToRead) await checkTables(sql, folder);
    await migrate(sql);
  } catch (error) {
    await sql.end({ timeout: 0 });
    sessions.abandon();
    throw error;
  }
  if (purpose === 'serving') sessions.logTrouble();

  const jobs = onlyToRead
    ? []
    : [
        keepTidy(sql, () => sessions.isReadOnly),
        repeat('trying the disk', TRY_DISK_EVERY_MS, async () => sessions.leaveReadOnly()),
      ];
  return {
    sql,
    async close(): Promise<void> {
      await Promise.all(jobs.map((job) => job.stop()));
      await sql.end();
      await sessions.close();
    },
  };
}

/** Takes the folder for this process alone, and brings its tables up to date. */
export async function connectEmbedded(
  dataDir: string,
  options: DriverOptions,
  purpose: Purpose,
): Promise<Connection> {
  const lock = lockDataDir(dataDir);
  const { sql, close } = await connect(dataDir, options, purpose).catch((error: Error) => {
    lock.release();
    throw explained(dataDir, error);
  });
  return { sql, close: () => close().finally(lock.release) };
}
