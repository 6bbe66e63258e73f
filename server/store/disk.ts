// This file gets files onto the disk for good, and tells when the disk will not take them.
import { closeSync, fstatSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { rmSync, statfsSync, writeSync } from 'node:fs';
import { join } from 'node:path';

export type SystemError = NodeJS.ErrnoException;

/** Postgres writes its log in segments of 16 MB, and recovering may take one more. */
const LEAST_FREE_BYTES = 32 * 2 ** 20;

/**
 * Windows, and some network and shared drives, answer with these codes when asked to sync a folder.
 */
const CANNOT_SYNC_FOLDERS = /^(EPERM|EACCES|EISDIR|EBADF|EINVAL|ENOTSUP)$/;

export const isDiskFull = ({ code = '' }: { code?: string }): boolean =>
  /^(ENOSPC|EDQUOT)$/.test(code);

/** Tells a failing disk from the errors that Postgres expects, such as that a file is not there. */
export const isDiskFault = ({ code = '' }: { code?: string }): boolean =>
  isDiskFull({ code }) || /^(EIO|EPERM|EACCES|EROFS|EBUSY|EFBIG|UNKNOWN)$/.test(code);

export function syncOpenFile(file: number): void {
  try {
    fsyncSync(file);
  } catch (error) {
    const { code = '' } = error as SystemError;
    if (!CANNOT_SYNC_FOLDERS.test(code) || !fstatSync(file).isDirectory()) throw error;
  }
}

function withOpen(path: string, flags: string, use: (file: number) => void): void {
  const file = openSync(path, flags);
  try {
    use(file);
  } finally {
    closeSync(file);
  }
}

/** Makes the names in a folder last on the disk, as is needed after a rename. */
export const syncFolder = (folder: string): void => withOpen(folder, 'r', syncOpenFile);

export function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    // Windows syncs a file only if it is open for writing.
    if (entry.isDirectory()) syncTree(path);
    else withOpen(path, 'r+', syncOpenFile);
  }
  syncFolder(folder);
}

export function spaceOn(folder: string): { freeBytes: number; totalBytes: number } | null {
  const { blocks, bavail, bsize } = statfsSync(folder);
  // Some network drives give no size at all.
  return blocks === 0 ? null : { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
}

/** Returns why a database could not be written in this folder just now, if it could not. */
export function diskFaultIn(folder: string): SystemError | undefined {
  const probe = join(folder, 'probe');
  try {
    try {
      withOpen(probe, 'w', (file) => {
        writeSync(file, 'probe');
        syncOpenFile(file);
      });
    } finally {
      rmSync(probe, { force: true });
    }
    if ((spaceOn(folder)?.freeBytes ?? Infinity) >= LEAST_FREE_BYTES) return undefined;
    return Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  } catch (error) {
    return error as SystemError;
  }
}
