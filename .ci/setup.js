// Installs and builds whatever is missing or outdated, so that one command works in a fresh clone.
// Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = [
  'engine',
  'server',
  'app',
  'package-lock.json',
  'svelte.config.js',
  'vite.config.ts',
];
const STAMPS = ['dist/.fingerprint', 'build/.fingerprint'];
const GENERATED = /paraglide$|project\.inlang[\\/](?!settings\.json)/;

function* filesUnder(path) {
  if (GENERATED.test(path)) return;
  if (statSync(path).isFile()) yield path;
  else for (const name of readdirSync(path).sort()) yield* filesUnder(join(path, name));
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => [...filesUnder(path)])) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function run(doing, command) {
  console.error(`${doing}…`);
  try {
    execSync(command, { stdio: 'pipe', maxBuffer: Infinity });
  } catch (error) {
    console.error(`${error.stdout}${error.stderr}\n"${command}" failed.`);
    process.exit(1);
  }
}

const packagesIn = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};

/** By npm's own record, so that any way of installing counts: a venue may have no internet. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) => {
    if (path === '') return true;
    // The optional ones are mostly binaries for other systems.
    return existsSync(path) ? installed[path]?.version === version : optional;
  });
}

function buildIfOutdated() {
  const wanted = fingerprint(SOURCES);
  if (STAMPS.every((stamp) => existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted)) return;
  run('Building Tablecall, which takes half a minute or so', 'npm run build');
  for (const stamp of STAMPS) writeFileSync(stamp, wanted);
}

if (!process.argv.includes('--no-install') && !isInstalled()) {
  run('Installing dependencies', 'npm ci --include=dev --ignore-scripts');
}
if (!process.argv.includes('--no-build')) buildIfOutdated();
