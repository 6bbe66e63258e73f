// Runs the suites of each seam in a process of their own. `npm test -- http engine/cut` runs one
// seam and one file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { startPostgres } from './support/postgres.ts';
import {
  chromiumPath,
  curlPath,
  initdbPath,
  nginxPath,
  pgbouncerPath,
  redisPath,
  webkitDriverPath,
  xvfbRunPath,
} from './support/programs.ts';

/** One more than the cores, as a suite spends much of its time waiting. */
const AT_ONCE = Math.min(availableParallelism() + 1, 5);
const PATIENCE_MS = 45 * 60_000;
const LINGER_MS = 20_000;

const chromium = { name: 'Chromium', found: chromiumPath(), package: 'chromium' };
const postgres = { name: 'Postgres', found: initdbPath(), package: 'postgresql' };
const redis = { name: 'Redis', found: redisPath(), package: 'redis-server' };
const nginx = { name: 'nginx', found: nginxPath(), package: 'nginx-light' };
const pgbouncer = { name: 'PgBouncer', found: pgbouncerPath(), package: 'pgbouncer' };
const curl = { name: 'curl', found: curlPath(), package: 'curl' };
const webkit = { name: 'WebKit', found: webkitDriverPath(), package: 'webkit2gtk-driver' };
const xvfb = { name: 'Xvfb', found: xvfbRunPath(), package: 'xvfb xauth' };
const NEEDS = {
  browser: [chromium],
  cluster: [postgres, redis, nginx, chromium],
  docs: [curl],
  outages: [postgres, pgbouncer],
  package: [chromium],
  webkit: [webkit, xvfb],
};

const ON_POSTGRES_TOO = ['http', 'process', 'upgrades'];
/** The seams that take longest start first, and the longest in parts, so the lanes end together. */
const SLOWEST = [
  'browser',
  'outages',
  'http',
  'start',
  'package',
  'upgrades',
  'process',
  'simulator',
];
const BROWSER_FILES_A_PART = 6;

const filters = process.argv.slice(2);
const isAsked = (folder, file) =>
  filters.length > 0
    ? filters.some((filter) => `${folder}/${file}`.startsWith(filter))
    : // It installs from the registry.
      folder !== 'package' || process.env.CI;

function jobsOf(folder) {
  const files = readdirSync(`test/${folder}`).filter(
    (file) => file.endsWith('.test.ts') && isAsked(folder, file),
  );
  if (files.length === 0) return [];
  const job = { name: folder, folder, files, needs: NEEDS[folder] ?? [] };
  if (ON_POSTGRES_TOO.includes(folder)) {
    return [job, { ...job, name: `${folder} on Postgres`, needs: [postgres], onPostgres: true }];
  }
  if (folder !== 'browser' || !chromium.found) return [job];
  const parts = Math.ceil(files.length / BROWSER_FILES_A_PART);
  return Array.from({ length: parts }, (_, part) => ({
    ...job,
    name: `${folder}, part ${part + 1} of ${parts}`,
    files: files.filter((_, i) => i % parts === part),
  }));
}

const folders = readdirSync('test', { withFileTypes: true }).filter((one) => one.isDirectory());
const waiting = [...new Set([...SLOWEST, ...folders.map(({ name }) => name)])].flatMap(jobsOf);

const totals = { passed: 0, failed: waiting.length === 0 ? 1 : 0, skipped: 0 };
let cluster;

async function run({ name, folder, files, needs, onPostgres }, lane) {
  const missing = needs.find(({ found }) => !found);
  if (missing) {
    console.log(`${name}: skipped, as ${missing.name} is missing (apt install ${missing.package})`);
    totals[process.env.CI ? 'failed' : 'skipped']++;
    return;
  }
  const TEST_POSTGRES_URL = onPostgres ? (await (cluster ??= startPostgres())).url : '';
  const started = Date.now();
  const uvu = ['node_modules/uvu/bin.js', '-r', 'tsx', `test/${folder}`, `^(${files.join('|')})$`];
  const child = spawn(process.execPath, uvu, {
    env: { ...process.env, TEST_POSTGRES_URL, TEST_LANE: lane },
    timeout: PATIENCE_MS,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  // A failed test can leave a socket or a process open, which must not hold up the whole run.
  child.stdout.on('data', () => {
    if (output.includes('Duration:')) setTimeout(() => child.kill(), LINGER_MS);
  });
  const [code] = await once(child, 'close');

  const count = (label) =>
    Number(new RegExp(`${label}:\\s+(\\d+)`).exec(stripVTControlCharacters(output))?.[1] ?? 0);
  const passed = count('Passed');
  // A crash, a skipped test or a run without any is a failure, though uvu counts none.
  const failed = Math.max(count('Total') - passed + count('Skipped'), code === 0 && passed ? 0 : 1);
  totals.passed += passed;
  totals.failed += failed;
  if (failed > 0) console.log(output);
  const seconds = Math.round((Date.now() - started) / 1000);
  console.log(`${name}: ${passed} of ${passed + failed} in ${seconds} s`);
}

await Promise.all(
  Array.from({ length: AT_ONCE }, async (_, lane) => {
    while (waiting.length > 0) await run(waiting.shift(), lane);
  }),
);
const skipped = totals.skipped ? `, ${totals.skipped} skipped` : '';
// Exiting at once would cut off whatever a pipe has not taken yet.
process.stdout.write(`${totals.passed} passed, ${totals.failed} failed${skipped}\n`, () =>
  process.exit(totals.failed > 0 ? 1 : 0),
);
