import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { confirm, nextStep, stepIs, tap } from '../browser/desk-support.ts';
import { launchChromium, visit } from '../support/browser.ts';
import { PASSWORD } from '../support/person.ts';
import { freePort, onExit, scratchFolder } from '../support/scratch.ts';
import { until } from '../support/socket.ts';

const test = suite("The bundle, by Linux's launcher");

const root = scratchFolder();
const [home, tools, downloads] = ['Zoë Smith', 'tools', "Zoë's downloads (1)"].map((name) => {
  mkdirSync(join(root, name));
  return join(root, name);
});
const dataDir = join(home, '.local/share/tablecall');
const opened = () => readFileSync(join(root, 'opened'), 'utf8').split('\n').slice(0, -1);
let folder: string;

test.before(() => {
  execFileSync(process.execPath, ['.ci/bundle/make.js', join(root, 'release')], { stdio: 'pipe' });
  const [archive, ...others] = readdirSync(join(root, 'release'));
  assert.equal(others, []);
  execFileSync('tar', ['-xzf', join(root, 'release', archive), '-C', downloads]);
  folder = join(downloads, readdirSync(downloads)[0]);

  // The PATH has no Node, and a browser that only notes what it is asked to open.
  symlinkSync('/bin/readlink', join(tools, 'readlink'));
  writeFileSync(join(tools, 'xdg-open'), `#!/bin/sh\necho "$1" >> '${root}/opened'`, {
    mode: 0o755,
  });
  writeFileSync(join(root, 'opened'), '');
});

function doubleClick(...args: string[]) {
  const env = { HOME: home, PATH: tools, HOST: '127.0.0.1', CARD_SYNC: 'off' };
  const child = spawn(join(folder, 'start-tablecall.sh'), args, { env, cwd: '/' });
  onExit(() => child.kill('SIGKILL'));
  const run = { child, output: '', ended: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (run.output += text));
  return run;
}

test('it holds a launcher, a note and what runs, with nothing that only builds', () => {
  assert.equal(readdirSync(folder).sort(), ['Read me.txt', 'program', 'start-tablecall.sh']);
  const unneeded = /\.(ts|map)$|node_modules\/(typescript|svelte|vite)$|win32|darwin/;
  const files = readdirSync(join(folder, 'program'), { recursive: true, encoding: 'utf8' });
  assert.equal(
    files.filter((file) => unneeded.test(file)),
    [],
  );
});

test('from a double click on a busy port to Round 1, and in a newer bundle to a champion', async () => {
  const port = await freePort();
  const busy = createServer().listen(port, '127.0.0.1');
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(join(dataDir, 'settings.txt'), `\uFEFFPORT = ${port}\r\n`);
  const browser = await launchChromium();
  const clicks = [doubleClick(), doubleClick()];
  try {
    // One of two impatient clicks serves, and the other only opens it.
    assert.is(await Promise.race(clicks.map(({ ended }) => ended)), 0, clicks[0].output);
    await until(() => opened().length === 2);
    const serving = clicks.find(({ child }) => child.exitCode === null);
    const { origin, pathname } = new URL(opened()[0]);
    assert.match(serving.output, `Port ${port} is busy, so it uses ${new URL(origin).port}.`);
    assert.equal([pathname, new URL(opened()[1]).origin], ['/admin/claim', origin]);

    const page = await browser.newPage({ locale: 'en-GB' });
    await visit(page, opened()[0]);
    await page.getByLabel('Username').fill('Zoë');
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Create tournament' }).click();
    await page.waitForURL(/\/desk/);
    await page.getByLabel('Player names').fill('Ada\nBen');
    await tap(page, 'Add 2 players');
    for (const step of ['Pair round 1', 'Start round 1']) await tap(nextStep(page), step);
    await stepIs(page, '1 table outstanding');

    assert.is(await doubleClick().ended, 0);
    await until(() => opened().length === 3);
    assert.is(opened()[2], `${origin}/`);
    assert.is(await doubleClick('backup', join(root, 'a backup.gz')).ended, 0);
    assert.ok(existsSync(join(root, 'a backup.gz')));

    // Closing the window sends this signal.
    serving.child.kill('SIGHUP');
    assert.is(await serving.ended, 0);
    renameSync(folder, (folder = join(downloads, 'a newer one')));
    clicks.push(doubleClick());
    await until(() => opened().length === 4);
    await visit(page, new URL(new URL(page.url()).pathname, opened()[3]).href);
    await tap(nextStep(page), 'Table 1');
    await confirm(page, 'Ben wins 2–0');
    await tap(nextStep(page), 'End round and finish the tournament');
    await stepIs(page, 'Ben');
  } finally {
    busy.close();
    for (const { child } of clicks) child.kill('SIGKILL');
    await browser.close();
  }
});

if (process.platform === 'linux') test.run();
