import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { repeat, type Job } from '../platform/jobs.ts';
import { logError } from '../platform/logger.ts';
import { BEFORE_RESTORE, folderIn, HOURLY, ON_STOPPING, type Kind } from '../store/backup-names.ts';
import type { Sql } from '../store/connection.ts';
import { intoFile, UNFINISHED, writeBackup } from './write.ts';

const DOING = 'making a backup';
const LOOK_EVERY_MS = 5 * 60_000;
const LATEST_KEPT = 12;
const DAYS_KEPT = 14;

/**
 * Returns the backups to delete. The latest are kept, and so is the last of each recent day on
 * which the server ran.
 */
function outdated(names: string[], { pattern }: Kind): string[] {
  const lastOfDays = new Map(names.map((name) => [pattern.exec(name)?.[1], name]));
  const kept = [...names.slice(-LATEST_KEPT), ...[...lastOfDays.values()].slice(-DAYS_KEPT)];
  return names.filter((name) => !kept.includes(name));
}

async function backUp(sql: Sql, dataDir: string, kind: Kind): Promise<void> {
  const folder = folderIn(dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const name = kind.nameAt(new Date().toISOString());
  const files = await readdir(folder);
  // A crash in the middle of a backup leaves an unfinished file behind.
  for (const ruin of files.filter((file) => file.endsWith(UNFINISHED)))
    await rm(join(folder, ruin));
  const names = files.filter((file) => kind.pattern.test(file));
  if (names.includes(name)) return;
  // An empty database, as after a mishap, must not push the good backups out.
  if ((await sql`select from accounts limit 1`).count === 0) return;

  await intoFile(join(folder, name), (file) => writeBackup(sql, file));
  for (const old of outdated([...names, name].sort(), kind)) await rm(join(folder, old));
}

export const backUpBeforeRestore = (sql: Sql, dataDir: string): Promise<void> =>
  backUp(sql, dataDir, BEFORE_RESTORE);

/** A laptop has nobody to set backups up, so it makes one in every hour, and on stopping. */
export const keepRollingBackups = (sql: Sql, dataDir: string): Job =>
  repeat(DOING, LOOK_EVERY_MS, () => backUp(sql, dataDir, HOURLY));

export const backUpOnStopping = (sql: Sql, dataDir: string): Promise<void> =>
  backUp(sql, dataDir, ON_STOPPING).catch((error: unknown) => logError(DOING, error));
