import { tryLock } from 'fs-native-extensions';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { StartupError } from '../startup-error.ts';

/**
 * Two processes on one embedded database would lose each other's writes. The lock is the kernel's:
 * it ends the moment its holder dies, and holds for as long as that is merely frozen.
 */
export function lockDataDir(dataDir: string): { release: () => void } {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = openSync(join(dataDir, 'lock'), 'a+');
  if (!tryLock(file)) {
    closeSync(file);
    throw new StartupError(
      `Another Tablecall is using ${resolve(dataDir)}. Stop it, or choose another DATA_DIR.`,
    );
  }
  return { release: () => closeSync(file) };
}
