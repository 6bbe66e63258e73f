// The embedded database has one process, so a verb that needs it asks the server that holds it.
// Whoever can read DATA_DIR owns the database anyway, and so is an Admin.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDataDirLocked } from './data-dir.ts';

export interface Control {
  url: string;
  headers: { authorization: string };
}

const fileIn = (dataDir: string): string => join(dataDir, 'control.json');

export function offerControl(dataDir: string, url: string, token: string): void {
  const control: Control = { url, headers: { authorization: `Bearer ${token}` } };
  writeFileSync(fileIn(dataDir), JSON.stringify(control), { mode: 0o600 });
}

export const withdrawControl = (dataDir: string): void => rmSync(fileIn(dataDir), { force: true });

/** The offer may be left over from a server that has ended. */
export const offeredControl = (dataDir: string): Control =>
  JSON.parse(readFileSync(fileIn(dataDir), 'utf8')) as Control;

/** Returns how to reach the server that holds this folder, if one does. */
export function runningServer(dataDir: string): Control | undefined {
  if (!existsSync(fileIn(dataDir)) || !isDataDirLocked(dataDir)) return undefined;
  return offeredControl(dataDir);
}
