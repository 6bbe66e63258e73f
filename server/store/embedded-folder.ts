// This file makes and replaces DATA_DIR/postgres, and says what is wrong with it.
import { existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { renameSync, rmdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { latestBackup } from './backup-names.ts';
import { OWN_COMMAND } from '../platform/package-root.ts';
import { StartupError } from '../platform/startup-error.ts';
import { lockDataDir } from './data-dir.ts';
import { isDiskFull, syncFolder, syncTree, type SystemError } from './disk.ts';
import { Pglite } from './pglite.ts';

/** Only a restore mends a damaged database. */
export class DamagedDatabase extends StartupError {}

export const databaseIn = (dataDir: string): string => join(resolve(dataDir), 'postgres');

const holdsFiles = (folder: string): boolean =>
  existsSync(folder) && readdirSync(folder).length > 0;

/** `state` goes on from "The database in that folder". */
export function damaged(dataDir: string, state: string): DamagedDatabase {
  const backup = latestBackup(dataDir);
  const restore = (file: string): string =>
    `${OWN_COMMAND} restore "${file}" --data-dir "${resolve(dataDir)}" --replace`;
  const remedy = backup
    ? `to go on from its latest backup, stop Tablecall if it runs, and run: ${restore(backup)}`
    : `it has no backup, so move that folder away to start empty, or run: ${restore('FILE')}`;
  return new DamagedDatabase(`The database in ${databaseIn(dataDir)} ${state}; ${remedy}`);
}

/** Returns the beginning of a sentence about the disk, for the caller to finish. */
export const diskTrouble = (dataDir: string, fault: SystemError): string =>
  `The disk that holds ${resolve(dataDir)} ${isDiskFull(fault) ? 'is full' : `cannot be written (${fault.message})`}`;

export function unwritable(dataDir: string, fault: SystemError): StartupError {
  const remedy = isDiskFull(fault) ? 'free some space' : 'mend that';
  const backup = latestBackup(dataDir);
  const rescue = holdsFiles(databaseIn(dataDir))
    ? `, or save all to another disk${backup ? ` (the latest backup is ${backup})` : ''} with: ${OWN_COMMAND} backup FILE --data-dir "${resolve(dataDir)}"`
    : '.';
  return new StartupError(`${diskTrouble(dataDir, fault)}; ${remedy} and start again${rescue}`);
}

function moveIntoPlace(folder: string, dataDir: string): void {
  // An empty folder may be in the way.
  if (existsSync(databaseIn(dataDir))) rmdirSync(databaseIn(dataDir));
  renameSync(folder, databaseIn(dataDir));
  syncFolder(dataDir);
}

/**
 * The database is built beside its place and then moved there, so an interrupted first start leaves
 * nothing half made.
 */
export async function createIfFirstStart(dataDir: string): Promise<void> {
  if (holdsFiles(databaseIn(dataDir))) return;
  if (latestBackup(dataDir)) throw damaged(dataDir, 'is missing');
  const drafts = `${databaseIn(dataDir)}.new`;
  const clear = (): void => rmSync(drafts, { recursive: true, force: true, maxRetries: 5 });
  try {
    clear();
    mkdirSync(drafts);
    // The process that a killed start left behind may still be writing a draft of its own.
    const unfinished = mkdtempSync(join(drafts, 'draft-'));
    await Pglite.create(unfinished);
    syncTree(unfinished);
    moveIntoPlace(unfinished, dataDir);
  } finally {
    clear();
  }
}

/**
 * Has `fill` make a database in a DATA_DIR of its own, and only then puts that in the place of the
 * damaged one, which is kept.
 */
export async function replaceDamaged<Value>(
  dataDir: string,
  fill: (dataDir: string) => Promise<Value>,
): Promise<Value> {
  const lock = lockDataDir(dataDir);
  const draft = join(dataDir, 'restoring');
  const clear = (): void => rmSync(draft, { recursive: true, force: true });
  try {
    clear();
    const value = await fill(draft);
    const folder = databaseIn(dataDir);
    if (holdsFiles(folder)) {
      const kept = `${folder}.damaged-${Date.now()}`;
      renameSync(folder, kept);
      console.log(`The damaged database is now in ${kept}.`);
    }
    moveIntoPlace(databaseIn(draft), dataDir);
    return value;
  } finally {
    clear();
    lock.release();
  }
}
