// Runs the suites of each seam in a process of their own. `npm test -- http` runs some of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { startPostgres } from './support/postgres.ts';
import { chromiumPath, initdbPath, nginxPath, redisPath } from './support/programs.ts';

const AT_ONCE = 2;
const PATIENCE_MS = 45 * 60_000;
const LINGER_MS = 20_000;

const chromium = { name: 'Chromium', found: chromiumPath(), package: 'chromium' };
const postgres = { name: 'Postgres', found: initdbPath(), package: 'postgresql' };
const redis = { name: 'Redis', found: redisPath(), package: 'redis-server' };
const nginx = { name: 'nginx', found: nginxPath(), package: 'nginx-light' };
const NEEDS = {
  browser: [chromium],
  cluster: [postgres, redis, nginx, chromium],
  outages: [postgres],
};

const hasTests = (folder) => readdirSync(`test/${folder}`).some((f) => f.endsWith('.test.ts'));
const seams = readdirSync('test', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && hasTests(entry.name))
  .map(({ name }) => ({ name, folder: name, needs: NEEDS[name] ?? [], onPostgres: false }));
const onPostgres = ['http', 'process', 'upgrades'].map((folder) => ({
  name: `${folder} on Postgres`,
  folder,
  needs: [postgres],
  onPostgres: true,
}));

const filters = process.argv.slice(2);
const waiting = [...seams, ...onPostgres]
  .filter(({ name }) => filters.length === 0 || filters.some((filter) => name.includes(filter)))
  // The browser takes longest, so it goes first.
  .sort((a, b) => Number(b.folder === 'browser') - Number(a.folder === 'browser'));

const totals = { passed: 0, failed: waiting.length === 0 ? 1 : 0, skipped: 0 };
let cluster;

async function run({ name, folder, needs, onPostgres }) {
  const missing = needs.find(({ found }) => !found);
  if (missing) {
    console.log(`${name}: skipped, as ${missing.name} is missing (apt install ${missing.package})`);
    totals[process.env.CI ? 'failed' : 'skipped']++;
    return;
  }
  const TEST_POSTGRES_URL = onPostgres ? (await (cluster ??= startPostgres())).url : '';
  const started = Date.now();
  const uvu = ['node_modules/uvu/bin.js', '-r', 'tsx', `test/${folder}`, '\\.test\\.ts$'];
  const child = spawn(process.execPath, uvu, {
    env: { ...process.env, TEST_POSTGRES_URL },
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
  Array.from({ length: AT_ONCE }, async () => {
    while (waiting.length > 0) await run(waiting.shift());
  }),
);
const skipped = totals.skipped ? `, ${totals.skipped} skipped` : '';
console.log(`${totals.passed} passed, ${totals.failed} failed${skipped}`);
process.exit(totals.failed > 0 ? 1 : 0);
