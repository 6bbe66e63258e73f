import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { launchChromium, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { freePort } from '../support/scratch.ts';
import { TestServer } from '../support/server.ts';
import { folder, install, run, write } from './installed.ts';

const test = suite('The installed program');
test.before(install);

const PACKAGE = join(folder, 'node_modules/tablecall');
const npx = (...args) => run('npx', '--no', '--', 'tablecall', ...args);

// What npx would run. Started directly, as a kill of npx would leave it running.
const installedServer = async () =>
  new TestServer(
    { PORT: `${await freePort()}`, DATA_DIR: undefined },
    { command: [join(folder, 'node_modules/.bin/tablecall')], cwd: folder },
  );

test('it holds what runs, with nothing stale and no path of this machine', () => {
  const files = readdirSync(PACKAGE, { recursive: true }).filter(
    (file) => !file.startsWith('node_modules') && statSync(join(PACKAGE, file)).isFile(),
  );
  const isNeeded = (file) => {
    const [, source, kind] = /^dist\/(.+?)(\.js|\.d\.ts)$/.exec(file) ?? [];
    if (source)
      return existsSync(`${source}.ts`) && (kind === '.js' || source.startsWith('engine'));
    return (
      /^(build\/|sql\/|package\.json$|[A-Z]+\.md$)/.test(file) && !/\.(map|fingerprint)$/.test(file)
    );
  };
  assert.equal(
    files.filter((file) => !isNeeded(file)),
    [],
  );
  assert.equal(
    files.filter((file) => readFileSync(join(PACKAGE, file)).includes(`${resolve()}/node_modules`)),
    [],
  );
  assert.not(
    existsSync(join(folder, 'node_modules/svelte')),
    'the tests below have no dev dependency',
  );
});

test('it runs an event through a kill to the champion, and the verbs read it', async () => {
  const [server, browser] = [await installedServer(), await launchChromium()];
  try {
    await server.start();
    const event = await TestEvent.create(server, {
      guests: ['Ada', 'Ben', 'Cy', 'Dee'],
      swissRounds: 2,
    });
    const phone = await browser.newPage({ locale: 'en-GB' });
    const faults = [];
    phone.on('pageerror', (error) => faults.push(error.message));
    phone.on('response', (response) => response.status() >= 404 && faults.push(response.url()));
    await visit(phone, server.url + (await event.read('/guest-links'))['1']);
    await phone.waitForSelector('[data-connection=live]', { state: 'attached' });
    await event.startRound([[...'34'], [...'12']]);
    await phone.getByRole('heading', { name: 'Table 2' }).waitFor();
    await event.endRound(['1']);

    await server.kill();
    await server.start();
    write('record.json', JSON.stringify(await event.read('/record')));
    assert.match(npx('standings', 'record.json'), /^Rank[^]* 3 +1-0-0/);
    assert.match(npx('pair', 'record.json'), /Round 2[^]*(1 vs 3|3 vs 1)/);
    await event.startRound([[...'13'], [...'24']]);
    await phone.getByRole('heading', { name: 'Table 1' }).waitFor();
    await event.endRound(['1']);
    assert.equal(
      [(await event.view()).status, (await event.standingOf('1')).points, faults],
      ['finished', 6, []],
    );

    for (const page of ['/', '/new', '/tournaments', '/decks', '/import', '/account'])
      assert.match(await event.person.get(page), '</html>');
    for (const page of ['', '/desk', '/screen', '/print'])
      assert.match(await event.person.get(`/t/${event.id}${page}`), 'Friday Night');

    assert.match(npx('backup', 'friday.gz'), 'Wrote');
    const finished = await event.view();
    await event.send({ type: 'deleteTournament' });
    assert.is(await server.stop(), 0);
    assert.match(npx('restore', 'friday.gz', '--replace'), 'Restored');
    await server.start();
    assert.equal(await event.view(), finished);
    assert.ok(existsSync(join(folder, 'data/postgres')), "the data is in the user's folder");
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
});

test('its demo serves the venue screen', async () => {
  const demo = await installedServer();
  await demo.start('demo');
  const screen = await fetch(/Venue screen: (\S+)/.exec(demo.output)[1]);
  assert.match(await screen.text(), 'Round 3');
  assert.is(await demo.stop(), 0);
});

test.run();
