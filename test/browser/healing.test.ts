import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, venueUrl, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { newStorage, TestServer } from '../support/server.ts';
import { inList, inRoundTwo } from '../support/tables.ts';
import { deskOf, openTab } from './desk-support.ts';
import { connection, goOffline, phoneOf, screenOf, shows, tap } from './phone-support.ts';

const test = browserStories('every screen heals by itself');

const heading = (page, name) => page.getByRole('heading', { name }).first().waitFor();
const follow = (page, name) => page.getByRole('link', { name }).click();

/**
 * Fails the scripts that have this text. The first result mends that; with `untilReload` they fail
 * on until the page is loaded anew, as in the browsers that never retry a script.
 */
async function breaking(page, text, { untilReload = false } = {}) {
  let isBroken = true;
  await page.context().route('**/*.js', async (route) => {
    const response = await route.fetch().catch(() => undefined);
    const fails = !response || (isBroken && (await response.text().catch(() => '')).includes(text));
    await (fails ? route.abort() : route.fulfill({ response })).catch(() => {});
  });
  return () =>
    untilReload
      ? page.on('request', (request) => request.isNavigationRequest() && (isBroken = false))
      : (isBroken = false);
}

const NO_WORKER = { serviceWorkers: 'block' };

test('offline, a link leaves the table on show, and works once the network is back', async (context) => {
  for (const baseURL of [context.server.url, venueUrl(context.server)]) {
    const event = await inRoundTwo(context);
    const phone = await phoneOf(context.device, event, '1', { baseURL });
    await goOffline(phone);
    for (const link of ['My deck', 'Find a tournament']) {
      const gaveUp = phone.waitForEvent('requestfailed', (one) => one.url().endsWith('/healthz'));
      // A person moves the focus with a key, which tells the next Enter from a double one.
      await phone.getByRole('link', { name: link }).press('Shift');
      await phone.keyboard.press('Enter');
      await gaveUp;
      await phone.getByText('Can’t reach the server').waitFor();
      await shows(phone, 'Playing as P1');
    }
    assert.is(new URL(phone.url()).pathname, `/t/${event.id}`);
    if (baseURL === context.server.url) await check(phone, 'link offline');

    await phone.context().setOffline(false);
    await connection(phone, 'live');
    await follow(phone, 'My deck');
    await phone.waitForURL(/\/decks/);
    await connection(phone, 'live');
  }
});

test('offline, Back to a page that needs the server stays, and works later', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await context.device('phone', event.person);
  await visit(desk, '/');
  await follow(desk, /Friday Night/);
  await goOffline(desk);
  await desk.evaluate('history.back()');
  await desk.getByText('Can’t reach the server').waitFor();
  await desk.waitForURL(/\/t\//);
  await heading(desk, 'Friday Night');
  await desk.context().setOffline(false);
  await connection(desk, 'live');
  await desk.evaluate('history.back()');
  await heading(desk, 'My tournaments');
});

test('"Why" opens once its script can be had, if need be after a reload', async (context) => {
  for (const untilReload of [false, true]) {
    const event = await inRoundTwo(context);
    const phone = await context.device('phone', (await event.asGuest('1')).person, NO_WORKER);
    const mend = await breaking(phone, 'Why is', { untilReload });
    await visit(phone, `/t/${event.id}`);
    await phone.route('**/healthz', (route) => route.abort());
    const ask = async () => {
      await openTab(phone, 'Standings');
      await phone.getByRole('rowheader').first().click();
    };
    await ask();
    await phone.getByText('could not be loaded').waitFor();
    if (untilReload) await check(phone, 'part not loaded');

    const reloaded = phone.waitForEvent('load').catch(() => {});
    mend();
    await phone.unroute('**/healthz');
    await Promise.race([reloaded, phone.getByRole('dialog').waitFor()]);
    if (!(await phone.getByRole('dialog').isVisible())) {
      await connection(phone, 'live');
      await ask();
    }
    await phone.getByRole('dialog').waitFor();
  }
});

test('the outlook comes after its script, or its worker, has failed to load', async (context) => {
  for (const text of ['Can I draw in?', 'self.postMessage(']) {
    const event = await context.tournament({ guests: 8, swissRounds: 2, cutSize: 4 });
    const phone = await context.device('phone', (await event.asGuest('1')).person, NO_WORKER);
    const mend = await breaking(phone, text);
    await visit(phone, `/t/${event.id}`);
    await connection(phone, 'live');
    const failed = phone.context().waitForEvent('requestfailed');
    await event.startRound();
    await failed;
    mend();
    await phone.getByText('Chance of making the Top 4').waitFor();
  }
});

test('the desk is never reloaded over what was typed, and offers it', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await context.device('laptop', event.person, NO_WORKER);
  const mend = await breaking(desk, 'Why is', { untilReload: true });
  await visit(desk, `/t/${event.id}/desk`);
  mend();
  await openTab(desk, 'Standings');
  await desk.getByRole('rowheader').first().click();
  await Promise.all([desk.waitForEvent('load'), tap(desk, 'Reload the page')]);
  await connection(desk, 'live');
  await openTab(desk, 'Standings');
  await desk.getByRole('rowheader').first().click();
  await desk.getByRole('dialog').waitFor();
});

test('a page whose own scripts got lost keeps its table, and comes alive', async (context) => {
  for (const lost of ['**/entry/app.*.js', '**/nodes/*.js', /nodes\/\d\d\./]) {
    const event = await inRoundTwo(context);
    const phone = await context.device('phone', (await event.asGuest('1')).person, NO_WORKER);
    // The browser reports a script that it could not load as an error of the page.
    phone.removeAllListeners('pageerror');
    for (const path of [lost, '**/healthz']) await phone.route(path, (route) => route.abort());
    const waits = phone.waitForRequest('**/healthz');
    await phone.goto(`/t/${event.id}`);
    await waits;
    await shows(phone, 'Playing as P1');
    await phone.unrouteAll();
    await connection(phone, 'live');
  }
});

test('personal links that could not be read appear later', async (context) => {
  const event = await context.tournament({ guests: 2 });
  const desk = await deskOf(context.device, event);
  const failOnce = () => desk.route('**/guest-links', (route) => route.abort(), { times: 1 });
  await failOnce();
  await inList(desk, 'Players', 'P1').click();
  await tap(desk, 'Personal link');
  await desk.getByRole('dialog').getByRole('textbox').waitFor();

  await event.send({ type: 'cancelTournament' });
  await failOnce();
  await visit(desk, `/t/${event.id}/print?sheet=cards`);
  await desk.getByRole('img', { name: /QR/ }).first().waitFor();
});

test('phones, the wall and the desk outlast a start on the wrong folder', async ({ device }) => {
  const server = await TestServer.start({ DATABASE_URL: '' });
  const event = await TestEvent.create(server, { guests: 4 });
  await event.startRound([
    ['1', '2'],
    ['3', '4'],
  ]);
  const [phone, reloaded] = [await phoneOf(device, event, '1'), await phoneOf(device, event, '3')];
  const [wall, desk] = [
    await screenOf(device, event, { baseURL: server.url }),
    await deskOf(device, event),
  ];
  await wall.evaluate('window.isSamePage = true');
  await goOffline(phone);
  await tap(phone, 'Report result');
  await tap(phone, 'P1 wins 2–1');

  const restartOn = async (DATA_DIR) => {
    await server.stop();
    server.env.DATA_DIR = DATA_DIR;
    await server.start();
  };
  const right = server.env.DATA_DIR;
  await restartOn((await newStorage()).DATA_DIR);
  await phone.context().setOffline(false);
  await reloaded.reload();
  for (const page of [phone, reloaded, wall]) await heading(page, 'Nothing at this table');
  await wall.getByText('reconnects automatically').waitFor();
  await check(wall, 'wall not found');

  await restartOn(right);
  await shows(phone, 'You reported this');
  await shows(reloaded, 'Playing as P3');
  await connection(wall, 'live');
  assert.ok(await wall.evaluate('window.isSamePage'), 'a reload would end full screen and sound');
  await desk.getByRole('region', { name: 'Next step' }).waitFor();
  await server.stop();
});

test.run();
