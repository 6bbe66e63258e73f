import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assert from 'uvu/assert';
import { scratchFolder } from '../support/scratch.ts';
import { ISOLATED } from '../support/server.ts';

// `npm test` hands its own folder and tools down to every npm below it.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(config_local|package)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  ...ISOLATED,
  DATA_DIR: undefined,
  FORCE_COLOR: undefined,
};

/** A user's folder, far from the checkout and its dev dependencies. */
export const folder = scratchFolder();

export const write = (name, content) => writeFileSync(join(folder, name), content);

export function attempt(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: folder,
    env,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

export function run(program, ...args) {
  const { status, output } = attempt(program, ...args);
  assert.is(status, 0, `${program} ${args.join(' ')}: ${output}`);
  return output;
}

function tarball() {
  const destination = scratchFolder();
  execFileSync('npm', ['pack', '--silent', '--pack-destination', destination]);
  return join(destination, readdirSync(destination)[0]);
}

let isInstalled = false;

/** From the tarball, unless TEST_PACKAGE names another source, such as git+file:///the/clone. */
export function install() {
  if (isInstalled) return;
  write('package.json', '{ "private": true, "type": "module" }');
  run('npm', 'install', '--prefer-offline', '--no-audit', process.env.TEST_PACKAGE ?? tarball());
  isInstalled = true;
}
