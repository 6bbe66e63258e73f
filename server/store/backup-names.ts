// This file names and lists the rolling backups in the data folder.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { BackupKind, ListedBackup } from '../protocol/operating.ts';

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

/** Two restores in one second each keep what they replace. */
export const BEFORE_RESTORE: Kind = {
  pattern: /^(\d{4}-\d\d-\d\d)T\d\dh\d\dm\d\ds\d{3}-before-restore\.backup\.gz$/,
  nameAt: (time) => time.replace(/:(\d\d):(\d\d)\.(\d{3}).*/, 'h$1m$2s$3-before-restore.backup.gz'),
};

const KINDS: [BackupKind, Kind][] = [
  ['hourly', HOURLY],
  ['stop', ON_STOPPING],
  ['before-restore', BEFORE_RESTORE],
];

export const folderIn = (dataDir: string): string => resolve(dataDir, 'backups');

/** Lists the backups, oldest first. */
export function backupsIn(dataDir: string): ListedBackup[] {
  const folder = folderIn(dataDir);
  return (existsSync(folder) ? readdirSync(folder) : []).sort().flatMap((name) => {
    const [kind] = KINDS.find(([, { pattern }]) => pattern.test(name)) ?? [];
    const file = kind && statSync(join(folder, name), { throwIfNoEntry: false });
    return file ? { name, kind, madeAt: file.mtime.toISOString(), bytes: file.size } : [];
  });
}

/** Returns the path of the latest backup, if there is one. What a restore replaced is unwanted. */
export function latestBackup(dataDir: string): string | undefined {
  const latest = backupsIn(dataDir).findLast(({ kind }) => kind !== 'before-restore');
  return latest && join(folderIn(dataDir), latest.name);
}
