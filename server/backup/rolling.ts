import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { repeat, type Job } from '../jobs.ts';
import { logError } from '../log.ts';
import type { Sql } from '../store/connection.ts';
import { intoFile, UNFINISHED, writeBackup } from './write.ts';

const LOOK_EVERY_MS = 5 * 60_000;
const HOURS_KEPT = 12;
const DAYS_KEPT = 14;
const NAME = /^(\d{4}-\d\d-\d\d)T\d\d\.backup\.gz$/;

/** The latest hours, and the last of each of the latest days on which the server ran. */
function outdated(names: string[]): string[] {
  const lastOfDays = new Map(names.map((name) => [NAME.exec(name)?.[1], name]));
  const kept = [...names.slice(-HOURS_KEPT), ...[...lastOfDays.values()].slice(-DAYS_KEPT)];
  return names.filter((name) => !kept.includes(name));
}

async function backUp(sql: Sql, dataDir: string, { again = false } = {}): Promise<void> {
  const folder = join(dataDir, 'backups');
  await mkdir(folder, { recursive: true });
  const name = `${new Date().toISOString().slice(0, 'YYYY-MM-DDTHH'.length)}.backup.gz`;
  const files = await readdir(folder);
  // As a crash in the middle of a backup leaves them.
  for (const ruin of files.filter((file) => file.endsWith(UNFINISHED)))
    await rm(join(folder, ruin));
  const names = new Set(files.filter((file) => NAME.test(file)));
  if (names.has(name) && !again) return;
  // An empty database, as after a mishap, must not push the good backups out.
  if ((await sql`select from accounts limit 1`).count === 0) return;

  await intoFile(join(folder, name), (file) => writeBackup(sql, file));
  for (const old of outdated([...names.add(name)].sort())) await rm(join(folder, old));
}

/** A laptop has nobody to set backups up, so it makes one in every hour, and on stopping. */
export function keepRollingBackups(sql: Sql, dataDir: string): Job {
  const doing = 'making a backup';
  const job = repeat(doing, LOOK_EVERY_MS, () => backUp(sql, dataDir));
  return {
    wake: job.wake,
    async stop(): Promise<void> {
      await job.stop();
      await backUp(sql, dataDir, { again: true }).catch((error: unknown) => logError(doing, error));
    },
  };
}
