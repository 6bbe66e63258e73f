// What the Admin page reads about the server itself.
import { reason } from './reason.ts';

export const BACKUP_MEGABYTES = 4_000;

export type BackupKind = 'hourly' | 'stop' | 'before-restore';

export interface ListedBackup {
  name: string;
  kind: BackupKind;
  madeAt: string;
  bytes: number;
}

/** This is the answer to `GET /api/admin/server`. */
export interface ServerStatus {
  version: string;
  /** `dataDir` is null where the database is a Postgres of its own, and then so is `disk`. */
  dataDir: string | null;
  disk: { freeBytes: number; totalBytes: number } | null;
  /** These are the backups that the server made by itself, latest first. */
  backups: ListedBackup[];
  /** Among many processes, only the command line restores. */
  mayRestore: boolean;
}

/** This is the answer to a restore. */
export interface Restored {
  madeAt: string;
  /** Whoever restored is no Admin in the backup, and becomes one by this one-time link. */
  adminPath?: string;
}

export const operatingRefusals = {
  'password-needed': reason(403, 'Confirm this with your password.'),
  'not-a-backup': reason(
    422,
    "This is no backup of Tablecall. A single Tournament's export is imported instead.",
  ),
  'backup-damaged': reason(422, 'This backup is damaged or cut short. Nothing was changed.'),
  'backup-too-new': reason(422, 'This backup is from a newer Tablecall. Upgrade this one first.'),
  'backup-too-large': reason<{ megabytes: number }>(
    413,
    (d) => `The file is larger than ${d.megabytes} MB. Restore it with the command line.`,
  ),
  'address-is-fixed': reason(409, "This server's address is set where it is started: PUBLIC_URL."),
  'not-an-address': reason(422, 'Give an address with no path, such as https://cup.example.'),
  'address-is-local': reason(
    422,
    'This address leads each phone to itself, and not to the server.',
  ),
  'restore-by-command-line': reason(
    409,
    'Several processes share this database. Stop them all, and restore with the command line.',
  ),
};
