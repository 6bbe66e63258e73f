import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { repeat, type Job } from '../jobs.ts';
import { logError } from '../log.ts';
import type { Sql } from '../store/connection.ts';
import { intoFile, UNFINISHED, writeBackup } from './write.ts';

const LOOK_EVERY_MS = 5 * 60_000;
const LATEST_KEPT = 12;
const DAYS_KEPT = 14;

/** Each kind is named and thinned out by itself: a restore needs a stop, which must cost no hour. */
interface Kind {
  /** Captures the day. */
  pattern: RegExp;
  nameAt: (isoTime: string) => string;
}

const HOURLY: Kind = {
  pattern: /^(\d{4}-\d\d-\d\d)T\d\d\.backup\.gz$/,
  nameAt: (time) => time.replace(/:.*/, '.backup.gz'),
};

const ON_STOPPING: Kind = {
  pattern: /^(\d{4}-\d\d-\d\d)T\d\dh\d\dm\d\ds-stop\.backup\.gz$/,
  nameAt: (time) => time.replace(/:(\d\d):(\d\d).*/, 'h$1m$2s-stop.backup.gz'),
};

const folderIn = (dataDir: string): string => resolve(dataDir, 'backups');

/** Its path, if there is one. */
export function latestBackup(dataDir: string): string | undefined {
  const folder = folderIn(dataDir);
  const name = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => HOURLY.pattern.test(file) || ON_STOPPING.pattern.test(file))
    .sort()
    .at(-1);
  return name && join(folder, name);
}

/** All but the latest, and the last of each of the latest days on which the server ran. */
function outdated(names: string[], { pattern }: Kind): string[] {
  const lastOfDays = new Map(names.map((name) => [pattern.exec(name)?.[1], name]));
  const kept = [...names.slice(-LATEST_KEPT), ...[...lastOfDays.values()].slice(-DAYS_KEPT)];
  return names.filter((name) => !kept.includes(name));
}

async function backUp(sql: Sql, dataDir: string, kind: Kind): Promise<void> {
  const folder = folderIn(dataDir);
  await mkdir(folder, { recursive: true });
  const name = kind.nameAt(new Date().toISOString());
  const files = await readdir(folder);
  // As a crash in the middle of a backup leaves them.
  for (const ruin of files.filter((file) => file.endsWith(UNFINISHED)))
    await rm(join(folder, ruin));
  const names = files.filter((file) => kind.pattern.test(file));
  if (names.includes(name)) return;
  // An empty database, as after a mishap, must not push the good backups out.
  if ((await sql`select from accounts limit 1`).count === 0) return;

  await intoFile(join(folder, name), (file) => writeBackup(sql, file));
  for (const old of outdated([...names, name].sort(), kind)) await rm(join(folder, old));
}

/** A laptop has nobody to set backups up, so it makes one in every hour, and on stopping. */
export function keepRollingBackups(sql: Sql, dataDir: string): Job {
  const doing = 'making a backup';
  const job = repeat(doing, LOOK_EVERY_MS, () => backUp(sql, dataDir, HOURLY));
  return {
    wake: job.wake,
    async stop(): Promise<void> {
      await job.stop();
      await backUp(sql, dataDir, ON_STOPPING).catch((error: unknown) => logError(doing, error));
    },
  };
}
