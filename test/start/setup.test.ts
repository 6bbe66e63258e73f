// What `npm start` does before it serves, in a small project whose one dependency is a local file.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { scratchFolder } from '../support/scratch.ts';

const test = suite('Installing before a start');
const clone = scratchFolder();
const at = (path) => join(clone, path);

// `npm test` hands its own folder down to every npm below it.
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name));
const env = {
  ...Object.fromEntries(inherited),
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
  npm_config_cache: scratchFolder(),
};
const run = (command) => `${execSync(`${command} 2>&1`, { cwd: clone, env })}`;
const installs = () => run('node .ci/setup.js --no-build').includes('Installing');

function dependOn(version) {
  writeFileSync(at('dice/package.json'), JSON.stringify({ name: 'dice', version }));
  run('npm pack ./dice');
  run(`npm install --package-lock-only ./dice-${version}.tgz`);
}

test.before(() => {
  mkdirSync(at('dice'));
  cpSync('.ci/setup.js', at('.ci/setup.js'));
  writeFileSync(at('package.json'), '{ "type": "module" }');
  dependOn('1.0.0');
});

test('a fresh clone installs once', () => {
  assert.equal([installs(), installs()], [true, false]);
});

test('what `npm ci` has installed is not installed again', () => {
  run('npm ci');
  assert.not(installs());
});

test('a package that is missing, or that an upgrade has changed, is installed', () => {
  rmSync(at('node_modules/dice'), { recursive: true });
  assert.ok(installs() && existsSync(at('node_modules/dice')));

  cpSync(at('node_modules'), at('earlier'), { recursive: true });
  dependOn('2.0.0');
  cpSync(at('earlier'), at('node_modules'), { recursive: true });
  assert.ok(installs());
  assert.match(readFileSync(at('node_modules/dice/package.json'), 'utf8'), '2.0.0');
});

test.run();
