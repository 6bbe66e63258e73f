// The rolling backups in the data folder.
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/**
 * Each kind of backup is named and thinned out by itself, because the stop that a restore needs
 * must not push an hourly backup out.
 */
export interface Kind {
  /** The pattern captures the day from a file's name. */
  pattern: RegExp;
  nameAt: (isoTime: string) => string;
}

export const HOURLY: Kind = {
  pattern: /^(\d{4}-\d\d-\d\d)T\d\d\.backup\.gz$/,
  nameAt: (time) => time.replace(/:.*/, '.backup.gz'),
};

export const ON_STOPPING: Kind = {
  pattern: /^(\d{4}-\d\d-\d\d)T\d\dh\d\dm\d\ds-stop\.backup\.gz$/,
  nameAt: (time) => time.replace(/:(\d\d):(\d\d).*/, 'h$1m$2s-stop.backup.gz'),
};

export const folderIn = (dataDir: string): string => resolve(dataDir, 'backups');

/** Returns the path of the latest backup, if there is one. */
export function latestBackup(dataDir: string): string | undefined {
  const folder = folderIn(dataDir);
  const name = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => HOURLY.pattern.test(file) || ON_STOPPING.pattern.test(file))
    .sort()
    .at(-1);
  return name && join(folder, name);
}
