// Chromium stands in for the oldest browsers, with every function taken away that one of them lacks.
import * as assert from 'uvu/assert';
import { POLYFILLED } from '../../app/lib/shared/browsers/oldest.ts';
import { browserStories, screenshot, visit } from '../support/browser.ts';
import { classes } from '../support/old-browsers.ts';
import { until } from '../support/socket.ts';
import { pairs } from '../support/tables.ts';
import { openTab } from './desk-support.ts';
import { connection, shows, tap } from './phone-support.ts';

const test = browserStories('old phones and TVs');

const LACKING = classes.flatMap(({ name, isLacking, members }) =>
  isLacking
    ? [[name]]
    : members.filter((one) => one.isLacking).map((one) => [name, one.name, one.isStatic]),
);

const removing = (features) => `{
  const known = { Iterator, TypedArray: Object.getPrototypeOf(Uint8Array), Window: globalThis };
  for (const [name, member, isStatic] of ${JSON.stringify(features)}) {
    const owner = known[name] ?? globalThis[name];
    if (!member) delete globalThis[name];
    else for (const holder of [owner, !isStatic && owner?.prototype]) if (holder) Reflect.deleteProperty(holder, member);
  }
  for (const helper of Object.getOwnPropertyNames(known.Iterator.prototype)) {
    delete known.Iterator.prototype[helper];
  }
}`;

async function aged(page, features = LACKING) {
  await page.addInitScript(removing(features));
  await page.context().route('**/workers/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${removing(features)}\n${await response.text()}` });
  });
  return page;
}

/** Whether the page and its one worker have loaded the polyfills. */
async function polyfilled(page) {
  await until(() => page.workers().length === 1);
  return Promise.all(
    [page, ...page.workers()].map((one) => one.evaluate("'__core-js_shared__' in self")),
  );
}

async function lastRound(tournament) {
  const event = await tournament({ guests: 4, swissRounds: 2, cutSize: 2 });
  await event.startRound(pairs('12', '34'));
  await event.endRound();
  await event.startRound(pairs('13', '24'));
  return event;
}

/** Gives what `polyfilled` said once the worker had answered. */
async function playOn(phone, event) {
  await visit(phone, `/t/${event.id}`);
  await connection(phone, 'live');
  await phone
    .getByRole('region', { name: 'Can I draw in?' })
    .getByText('Locked in', { exact: true })
    .first()
    .waitFor();
  const loaded = await polyfilled(phone);
  await tap(phone, 'Report result');
  await tap(phone, 'P1 wins 2–1');
  await shows(phone, 'P1 wins 2–1');
  assert.equal((await event.round()).matches[0].wins, [2, 1]);
  return loaded;
}

test('an old phone reports, and works out the cut in its worker', async ({
  tournament,
  device,
}) => {
  const event = await lastRound(tournament);
  const phone = await aged(await device('phone', (await event.asGuest('1')).person));
  assert.equal(await playOn(phone, event), [true, true]);
  for (const path of POLYFILLED)
    assert.is(await phone.evaluate(`typeof ${path}`), 'function', path);
  assert.not(await phone.getByText('too old').isVisible());
});

test('a new phone downloads no polyfill', async ({ tournament, device }) => {
  const event = await lastRound(tournament);
  const phone = await device('phone', (await event.asGuest('1')).person);
  assert.equal(await playOn(phone, event), [false, false]);
});

test('an old TV follows what an old laptop runs', async ({ tournament, device }) => {
  const event = await tournament({ swissRounds: 1 });
  const screen = await aged(await device('projector'));
  await visit(screen, (await event.read('/desk')).venuePath);
  const desk = await aged(await device('laptop', event.person));
  await visit(desk, `/t/${event.id}/desk`);
  await desk.getByLabel('Player names').fill('Ada, Ben and Cleo.');
  await tap(desk, 'Add 3 players');
  await screen.getByRole('list', { name: '3 players' }).getByText('Cleo').waitFor();
  await event.startRound();
  await screen.getByRole('list', { name: 'Pairings by name' }).getByText('Bye').waitFor();
  await openTab(desk, 'Settings');
  await desk.getByLabel('Currency').waitFor({ state: 'attached' });
});

test("anything older keeps the server's page, and says that it stands still", async ({
  tournament,
  device,
}) => {
  const event = await lastRound(tournament);
  const older = [...LACKING, ['Object', 'hasOwn'], ['Array', 'at']];
  const phone = await aged(await device('phone', (await event.asGuest('1')).person), older);
  const screen = await aged(await device('projector'), older);
  await phone.goto(`/t/${event.id}`, { waitUntil: 'networkidle' });
  await screen.goto((await event.read('/desk')).venuePath, { waitUntil: 'networkidle' });
  await shows(phone, 'P3');
  await screen.getByRole('list', { name: 'Pairings by name' }).getByText('vs P3').waitFor();
  for (const [name, page] of Object.entries({ phone, screen })) {
    await page.getByText('This browser is too old').waitFor();
    assert.is(await page.locator('[data-hydrated=true]').count(), 0);
    await screenshot(page, `too-old-${name}`);
  }
});

test.run();
