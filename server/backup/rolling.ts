import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { repeat, type Job } from '../jobs.ts';
import type { Sql } from '../store/connection.ts';
import { intoFile, writeBackup } from './write.ts';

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

/** A laptop has nobody to set backups up, so the embedded database makes one in every hour. */
export const keepRollingBackups = (sql: Sql, dataDir: string): Job =>
  repeat('making a backup', LOOK_EVERY_MS, async () => {
    const folder = join(dataDir, 'backups');
    await mkdir(folder, { recursive: true });
    const names = (await readdir(folder)).filter((name) => NAME.test(name)).sort();
    const name = `${new Date().toISOString().slice(0, 'YYYY-MM-DDTHH'.length)}.backup.gz`;
    // An empty database, as after a mishap, must not push the good backups out.
    if (names.includes(name) || (await sql`select from accounts limit 1`).count === 0) return;

    await intoFile(join(folder, name), (file) => writeBackup(sql, file));
    for (const old of outdated([...names, name])) await rm(join(folder, old));
  });
