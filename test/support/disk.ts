import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch.ts';
import { preloading } from './server.ts';

/** Runs in the server. A fault lasts for as long as a file of its name is in the folder. */
const rules = (folder: string) => `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const { openSync, fsyncSync, writeSync } = fs;
  const folder = ${JSON.stringify(`${folder}/`)};
  const journal = openSync(folder + 'synced', 'a');
  const opened = new Map();
  const fail = (code, syscall) => {
    throw Object.assign(new Error(code + ': the disk says no, ' + syscall), { code, syscall });
  };
  const failIf = (fault, syscall) =>
    fs.existsSync(folder + fault) && fail(fs.readFileSync(folder + fault, 'utf8') || 'ENOSPC', syscall);

  fs.openSync = (path, flags = 'r', ...rest) => {
    const file = openSync(path, flags, ...rest);
    opened.set(file, { path, readOnly: flags === 'r' || (typeof flags === 'number' && flags % 4 === 0) });
    return file;
  };
  fs.writeSync = (file, ...rest) => {
    const [, , length, position] = rest;
    if (file > 2) failIf('write', 'write');
    if (file > 2 && !((position ?? 0) + length <= fs.fstatSync(file).size)) failIf('growth', 'write');
    return writeSync(file, ...rest);
  };
  fs.fsyncSync = (file) => {
    const { path, readOnly } = opened.get(file) ?? {};
    if (readOnly && fs.existsSync(folder + 'windows')) fail('EPERM', 'fsync');
    failIf('sync', 'fsync');
    fsyncSync(file);
    writeSync(journal, path + '\\n');
  };
  syncBuiltinESMExports();`;

/** The disk as a server sees it that is started with `env`. */
export class TestDisk {
  #folder = scratchFolder();
  env = { NODE_OPTIONS: preloading(rules(this.#folder)), TEST_EXPECTS_FAILURES: '1' };

  /** Windows refuses to sync a folder, or any other file that is open for reading only. */
  asOnWindows() {
    writeFileSync(join(this.#folder, 'windows'), '');
    return this;
  }

  /** A full disk refuses the growth of a file; one that copies on write refuses every write. */
  fail(call: 'growth' | 'write' | 'sync', code = 'ENOSPC') {
    writeFileSync(join(this.#folder, call), code);
  }

  mend() {
    for (const call of ['growth', 'write', 'sync'])
      rmSync(join(this.#folder, call), { force: true });
  }

  /** The paths that were synced since the last call. */
  takeSynced() {
    const journal = join(this.#folder, 'synced');
    const paths = existsSync(journal) ? readFileSync(journal, 'utf8').split('\n').slice(0, -1) : [];
    writeFileSync(journal, '');
    return paths;
  }
}
