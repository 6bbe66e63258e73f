// A bundle's launchers start here. A double click brings no verb, no settings and no useful
// working folder, so this file supplies them and then runs the command line.
import { existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { parseEnv } from 'node:util';

/** The data lives where each system keeps a user's, so that every later bundle finds it. */
function usualDataDir(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === 'win32')
    return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Tablecall');
  if (process.platform === 'darwin')
    return join(homedir(), 'Library', 'Application Support', 'Tablecall');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'tablecall');
}

const settingsFile = join(usualDataDir(), 'settings.txt');
if (existsSync(settingsFile)) {
  const settings = parseEnv(new TextDecoder().decode(readFileSync(settingsFile)));
  for (const [name, value] of Object.entries(settings)) process.env[name] ??= value as string;
}
process.env.DATA_DIR ||= usualDataDir();

const [first] = process.argv.slice(2);
if (!first || /^--(?!help$|version$)/.test(first)) process.argv.splice(2, 0, 'open');

// The window of a double click closes with its program, and would take the reason with it.
process.on('exit', (code) => {
  if (code === 0 || process.argv[2] !== 'open' || !isatty(0)) return;
  console.error('Press Enter to close this window.');
  // The standard input may have been left in a mode in which a read does not wait.
  const terminal = openSync(process.platform === 'win32' ? '\\\\.\\CON' : '/dev/tty', 'r');
  readSync(terminal, Buffer.alloc(1));
});
await import('./main.ts');
