// Installs and builds whatever is missing or outdated, so that one command works in a fresh clone.
// Plain JavaScript, because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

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

function ensure({ doing, command, inputs, stamps }) {
  const wanted = fingerprint(inputs);
  if (stamps.every((stamp) => existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted)) return;
  console.error(`${doing}…`);
  try {
    execSync(command, { stdio: 'pipe', maxBuffer: Infinity });
  } catch (error) {
    console.error(`${error.stdout}${error.stderr}\n"${command}" failed.`);
    process.exit(1);
  }
  for (const stamp of stamps) writeFileSync(stamp, wanted);
}

if (!process.argv.includes('--no-install')) {
  ensure({
    doing: 'Installing dependencies',
    command: 'npm ci --include=dev --ignore-scripts',
    inputs: ['package-lock.json'],
    stamps: ['node_modules/.fingerprint'],
  });
}
if (!process.argv.includes('--no-build')) {
  ensure({
    doing: 'Building Tablecall, which takes half a minute or so',
    command: 'npm run build',
    inputs: ['engine', 'server', 'app', 'package-lock.json', 'svelte.config.js', 'vite.config.ts'],
    stamps: ['dist/.fingerprint', 'build/.fingerprint'],
  });
}
