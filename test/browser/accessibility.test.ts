import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, STILL, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';
import { phoneOf } from './phone-support.ts';

const test = browserStories('every page, to axe');

const NARROW = { ...STILL, locale: 'de-DE', viewport: { width: 320, height: 640 } };
const OPEN = { visibility: 'public', signUp: true, location: 'Bremen', format: 'Modern' };

/** Checks the page at a path, under each of its tabs. */
async function checkPath(page, path, name = path) {
  await visit(page, path);
  const tabs = await page.getByRole('tab').all();
  if (tabs.length === 0) await check(page, name);
  for (const [index, tab] of tabs.entries()) {
    await tab.click();
    await check(page, `${name} tab ${index + 1}`);
  }
}

async function checkDialog(page, button, name) {
  await page.getByRole('button', { name: button }).first().click();
  await page.getByRole('dialog').waitFor();
  await check(page, name);
  await page.keyboard.press('Escape');
}

test('the pages for visitors', async ({ tournament, device }) => {
  const event = await tournament({ ...OPEN, guests: 3 });
  const page = await device('phone', undefined, { ...STILL, locale: 'de-DE' });
  for (const path of [
    '/',
    '/tournaments',
    '/sign-in',
    '/sign-up',
    '/recover',
    '/admin/claim?token=a',
    '/nowhere',
  ]) {
    await checkPath(page, path, `visitor ${path}`);
  }
  await checkPath(page, `/u/${event.person.username}`, 'profile');
  await checkPath(page, `/t/${event.id}`, 'joining');
  await page.goto('/offline.html');
  await check(page, 'offline');
});

test('the pages for Accounts and Admins', async ({ device }) => {
  const server = await TestServer.start();
  const { person } = await TestEvent.create(server, OPEN);
  await Person.withAccount(server);
  await person.post('/api/admin/claim', { token: /claim\?token=(\S+)/.exec(server.output)[1] });
  const page = await device('laptop', person, STILL);
  for (const path of ['/', '/new', '/import', '/account'])
    await checkPath(page, path, `account ${path}`);
  await checkDialog(page, 'Delete account', 'deletion');
  await checkDialog(page, person.username, 'menu');
  await checkPath(page, '/admin');
  await checkDialog(page, 'Manage', 'managing');
  await server.stop();
});

test('the desk, the venue screen and the phone, through an event', async ({
  tournament,
  device,
}) => {
  const event = await tournament({
    ...OPEN,
    guests: 5,
    swissRounds: 1,
    cutSize: 2,
    roundLengthMs: 3e6,
  });
  const player = await event.asNewAccount();
  const desk = await device('laptop', event.person, STILL);
  const screen = await device('projector', undefined, STILL);
  const phone = await device('phone', player.person, STILL);
  const path = `/t/${event.id}`;

  await checkPath(screen, `${path}/screen`, 'lobby');
  await event.send({ type: 'pairRound' });
  await visit(desk, `${path}/desk`);
  await check(desk, 'preview');

  await event.startRound();
  await checkPath(screen, `${path}/screen`, 'venue pairings');
  await visit(phone, path);
  await check(phone, 'match');
  await checkDialog(phone, 'Report result', 'reporting');
  await checkDialog(desk, 'Table 1', 'desk result');

  await event.endRound();
  await event.startRound();
  await checkPath(desk, `${path}/desk`, 'desk');
  await checkPath(desk, `${path}/print`, 'paper');
  await checkPath(phone, path, 'phone');
  await checkPath(screen, `${path}/screen`, 'venue bracket');
  await event.endRound();
  await checkPath(screen, `${path}/screen`, 'venue champion');
});

test('pods and a cross table, in German on the narrowest phone', async ({
  tournament,
  account,
  device,
}) => {
  const owner = await account('Maximiliane von Hohenzollern');
  const phone = await device('phone', owner, NARROW);
  for (const path of ['/account', `/u/${owner.username}`, '/new'])
    await checkPath(phone, path, `narrow ${path}`);

  const kinds = { pods: { ruleset: 'topdeck', tableSize: 4 }, league: { system: 'round-robin' } };
  for (const [kind, settings] of Object.entries(kinds)) {
    const event = await tournament({ ...OPEN, ...settings, owner, guests: 3 });
    await event.send({ type: 'signUp' });
    await event.startRound();
    await checkPath(phone, `/t/${event.id}`, kind);
  }
});

test('a report to confirm and the final standings fit the narrowest phone in German', async (context) => {
  const event = await context.tournament({ guests: 2, swissRounds: 1, cutSize: 2 });
  await event.startRound();
  await (await event.asGuest('2')).send({ type: 'reportResult', round: 1, wins: [2, 1] });
  const phone = await phoneOf(context.device, event, '1', NARROW);
  await phone.getByRole('button', { name: 'Widersprechen' }).waitFor();
  assert.is(await phone.evaluate('document.documentElement.scrollWidth'), 320);

  await event.endRound();
  await event.playRound();
  await phone.getByRole('rowheader', { name: 'Turniersieg' }).waitFor();
  const { x, width } = await phone.getByRole('table').boundingBox();
  assert.ok(x + width <= 320 - x, 'the table ends within its card');
});

test('the check itself fails on a page with a fault', async ({ device }) => {
  const page = await device('phone');
  await visit(page, '/sign-in');
  await page.evaluate("document.querySelector('main').append(document.createElement('button'))");
  const failure = await check(page, 'faulty').catch((error) => error);
  assert.match(String(failure?.actual), 'button-name');
});

test.run();
