import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// The root is found by the package's own name, because this file lies at another depth once it is
// built.
const root = new URL('.', import.meta.resolve('tablecall/package.json'));

export const packageUrl = (path: string): URL => new URL(path, root);
export const packagePath = (path: string): string => fileURLToPath(packageUrl(path));

export const VERSION: string = JSON.parse(readFileSync(packageUrl('package.json'), 'utf8')).version;

/** This is how a sentence tells its reader to run a verb. A bundle has its launcher for that. */
export const OWN_COMMAND = process.env.TABLECALL_LAUNCHER
  ? `"${process.env.TABLECALL_LAUNCHER}"`
  : 'npx tablecall';
