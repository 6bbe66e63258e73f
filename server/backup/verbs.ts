import { createReadStream, existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { runningServer } from '../store/control.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Purpose, Sql } from '../store/connection.ts';
import { openDatabase, type Storage } from '../store/database.ts';
import { DamagedDatabase, databaseIn, replaceDamaged } from '../store/embedded-folder.ts';
import { isDamage } from '../store/integrity.ts';
import type { Header } from './format.ts';
import { restoreBackup } from './restore.ts';
import { intoFile, writeBackup } from './write.ts';

async function withDatabase<Value>(
  where: Storage,
  purpose: Purpose,
  use: (sql: Sql) => Promise<Value>,
): Promise<Value> {
  const database = await openDatabase(where, purpose);
  return use(database.sql).finally(() => database.close());
}

async function write(where: Storage, file: Writable): Promise<void> {
  const server = where.databaseUrl ? undefined : runningServer(where.dataDir);
  if (!server)
    return withDatabase(where, 'reading', (sql) => writeBackup(sql, file, { isAlone: true }));
  const { ok, status, body } = await fetch(`${server.url}/api/backup`, server);
  if (!ok || !body) throw new StartupError(`The running server could not make it (${status}).`);
  return pipeline(body, file).catch((error: Error) => {
    if ('syscall' in error) throw error;
    throw new StartupError('The running server could not finish it; its log says why.');
  });
}

export async function backUp(path: string, where: Storage): Promise<void> {
  // Opening a missing database would make an empty one, and a backup of that would pass for the
  // real thing.
  if (!where.databaseUrl && !existsSync(databaseIn(where.dataDir))) {
    throw new StartupError(`There is no database in ${resolve(where.dataDir)}. Set DATA_DIR.`);
  }
  await intoFile(path, (file) => write(where, file));
  console.log(
    `Wrote ${path}. It holds password hashes and the keys to all links: keep it private.`,
  );
}

async function restoreInto(where: Storage, path: string, replace: boolean): Promise<Header> {
  const replaced = `${path}.replaced-${Date.now()}.gz`;
  const header = await withDatabase(where, 'changing', async (sql) => {
    if (replace) await intoFile(replaced, (file) => writeBackup(sql, file, { isAlone: true }));
    const file = { name: path, bytes: () => createReadStream(path) };
    return restoreBackup(sql, file, replace).catch(async (error: unknown) => {
      await rm(replaced, { force: true });
      throw error;
    });
  });
  if (replace) console.log(`What the database held is now in ${replaced}.`);
  return header;
}

export async function restore(
  path: string,
  { replace = false, ...where }: Storage & { replace?: boolean },
): Promise<void> {
  const { madeAt } = await restoreInto(where, path, replace).catch((error: unknown) => {
    if (where.databaseUrl || !(error instanceof DamagedDatabase || isDamage(error))) throw error;
    return replaceDamaged(where.dataDir, (dataDir) => restoreInto({ dataDir }, path, false));
  });
  console.log(`Restored the backup of ${madeAt}.`);
}
