// Two processes on one embedded database would lose each other's writes. The lock is the kernel's:
// it ends the moment its holder dies, and holds for as long as that is merely frozen.
import { tryLock } from 'fs-native-extensions';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StartupError } from '../platform/startup-error.ts';

interface Lock {
  release: () => void;
}

export function attemptLock(dataDir: string, name = 'lock'): Lock | undefined {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = openSync(join(dataDir, name), 'a+');
  if (tryLock(file)) return { release: () => closeSync(file) };
  closeSync(file);
  return undefined;
}

export function lockDataDir(dataDir: string): Lock {
  const lock = attemptLock(dataDir);
  if (lock) return lock;
  throw new StartupError(
    `Another Tablecall is using ${resolve(dataDir)}. Stop it, or choose another DATA_DIR.`,
  );
}

export function isDataDirLocked(dataDir: string): boolean {
  const lock = attemptLock(dataDir);
  lock?.release();
  return lock === undefined;
}
