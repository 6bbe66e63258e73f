import { cpSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, venueUrl, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { scratchFolder } from '../support/scratch.ts';
import { TestServer } from '../support/server.ts';
import { connection, goOffline, lookAgain, phoneOf, shows, tap } from './phone-support.ts';

const test = browserStories('a phone on bad Wi-Fi');

const TABLES = [
  ['1', '2'],
  ['3', '4'],
];

/** P1 has reported a 2–1 in Round 1 with no connection. */
async function reportedOffline({ tournament, device }, options?) {
  const event = await tournament({ guests: 4, swissRounds: 2, firstTable: 21 });
  await event.startRound(TABLES);
  const phone = await phoneOf(device, event, '1', options);
  await goOffline(phone);
  await tap(phone, 'Report result');
  await tap(phone, 'P1 wins 2–1');
  await shows(phone, 'Waiting to be sent');
  return { event, phone };
}

const firstResult = async (event) => (await event.round()).matches[0].wins;

test('an offline reload shows the table, and the waiting report is sent once', async (context) => {
  const { event, phone } = await reportedOffline(context);
  await check(phone, 'report waiting');
  const { version } = await event.view();
  await phone.reload();
  await phone.getByRole('heading', { name: 'Table 21' }).waitFor();
  assert.match(
    await phone.innerText('main'),
    /Last known state.*vs P2.*Waiting to be sent: P1 wins 2–1/s,
  );
  await check(phone, 'last known table');

  await phone.context().setOffline(false);
  await shows(phone, 'You reported this');
  await phone.reload();
  await connection(phone, 'live');
  assert.equal([await firstResult(event), (await event.view()).version], [[2, 1], version + 1]);
});

test('the bracket, the Info tab and the Drop dialog open without a connection', async (context) => {
  const event = await context.tournament({
    guests: 4,
    system: 'single-elimination',
    visibility: 'public',
  });
  const phone = await phoneOf(context.device, event, '1');
  const isCrossTable = async (response) =>
    response.url().endsWith('.js') &&
    /\bself\b.*<abbr|<abbr.*\bself\b/s.test(await response.text());
  // It is the last of the parts that an idle page fetches.
  await phone.waitForResponse(isCrossTable);
  await phone.route('**/*.js', (route) => route.abort());
  await event.startRound();
  await phone.getByRole('region', { name: 'Bracket' }).getByText('P4').waitFor();
  await goOffline(phone);
  await phone.getByRole('tab', { name: 'Info' }).click();
  await phone.getByText('Structure').waitFor();
  await tap(phone, 'Share');
  await phone.getByRole('img', { name: 'QR code' }).waitFor();
  await tap(phone, 'Close');
  await tap(phone, 'Drop from the tournament');
  await phone.getByRole('dialog').waitFor();
});

test('a waiting report can be changed, and only the change is sent', async (context) => {
  const { event, phone } = await reportedOffline(context);
  const { version } = await event.view();
  await tap(phone, 'Change my report');
  await tap(phone, 'P2 wins 2–0');
  await phone.getByRole('dialog').waitFor({ state: 'detached' });
  await shows(phone, 'P2 wins 2–0');
  await phone.context().setOffline(false);
  await shows(phone, 'You reported this');
  assert.equal([await firstResult(event), (await event.view()).version], [[0, 2], version + 1]);
});

test('a report never reaches a later Round, even at the same table and Seats', async (context) => {
  const { event, phone } = await reportedOffline(context);
  await event.endRound();
  await event.startRound(TABLES);
  await phone.context().setOffline(false);
  await phone.getByText('Your report did not count (Round 1: P1 wins 2–1)').waitFor();
  assert.is(await firstResult(event), undefined);

  await phone.reload();
  await phone.getByText('It arrived after the match was settled').waitFor();
  await check(phone, 'report too late');
  await tap(phone, 'Got it');
  assert.is(await phone.getByText('did not count').count(), 0);
});

test('a report never reaches the Match that has replaced its own', async (context) => {
  const { event, phone } = await reportedOffline(context);
  await event.send({ type: 'proposeRepair', round: 1 });
  await event.send({ type: 'swapInRepair', participants: ['2', '3'] });
  await event.send({ type: 'applyRepair' });
  await phone.context().setOffline(false);
  await phone.getByText('Your report did not count').waitFor();
  assert.not((await event.round()).matches.some(({ wins }) => wins));
});

test('on plain HTTP a reload is warned of, and the report outlasts it', async (context) => {
  const baseURL = venueUrl(context.server);
  const { event, phone } = await reportedOffline(context, { baseURL });
  await phone.getByText('Do not reload').waitFor();
  assert.is(await phone.evaluate('document.documentElement.style.overscrollBehaviorY'), 'contain');
  const asked = phone.waitForEvent('dialog');
  const reloading = phone.reload().catch(() => {});
  assert.is((await asked).type(), 'beforeunload');
  await (await asked).accept();
  await reloading;

  const tab = await phone.context().newPage();
  await phone.close();
  await tab.context().setOffline(false);
  await visit(tab, `/t/${event.id}`);
  await shows(tab, 'You reported this');
  assert.equal(await firstResult(event), [2, 1]);
});

test('a waiting report keeps the phone on the page that sends it', async (context) => {
  const { event, phone } = await reportedOffline(context);
  await phone.getByRole('link', { name: 'My deck' }).dispatchEvent('click');
  await phone.locator('[popover]').getByText('Keep this page open').waitFor();
  await phone.context().setOffline(false);
  await shows(phone, 'You reported this');
  assert.equal(await firstResult(event), [2, 1]);
});

test('where no socket gets through, a phone asks for changes', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const phone = await context.device('phone', (await event.asGuest('1')).person);
  await phone.addInitScript(
    'WebSocket = class extends WebSocket { constructor() { super("/no-room") } }',
  );
  await visit(phone, `/t/${event.id}`);
  await connection(phone, 'resting');
  await event.startRound(TABLES);
  await lookAgain(phone);
  await shows(phone, 'Round 1 of');
});

test('signing out, or losing the link, leaves no table on the device', async (context) => {
  const event = await context.tournament({ guests: 1 });
  const { person } = await event.asNewAccount();
  await event.startRound();
  const [signedIn, guest] = [
    await context.device('phone', person),
    await phoneOf(context.device, event, '1'),
  ];
  await visit(signedIn, `/t/${event.id}`);
  const kept = (page) => page.evaluate('JSON.stringify(localStorage)');
  for (const phone of [signedIn, guest]) {
    await connection(phone, 'live');
    assert.match(await kept(phone), 'Table 1');
  }

  await signedIn.getByRole('button', { name: person.username }).click();
  await tap(signedIn, 'Sign out');
  await signedIn.waitForURL('/');
  await event.send({ type: 'replaceGuestLink', participant: '1' });
  await guest.getByRole('heading', { name: 'Your personal link has been replaced' }).waitFor();
  for (const phone of [signedIn, guest]) assert.not.match(await kept(phone), 'Table 1');
});

test('a phone outlasts a server that hangs, and follows it back to a backup', async ({
  device,
}) => {
  const server = await TestServer.start({ DATABASE_URL: '' });
  const event = await TestEvent.create(server, { guests: 4 });
  const over = await TestEvent.create(server, { guests: 4 });
  const phone = await phoneOf(device, event, '1');
  await connection(phone, 'live');
  await phone.evaluate('navigator.serviceWorker.ready.then(() => {})');
  const backup = scratchFolder();
  await server.stop();
  cpSync(server.env.DATA_DIR, backup, { recursive: true });
  await server.start();
  await event.startRound(TABLES);
  await shows(phone, 'Round 1 of');

  process.kill(server.pid, 'SIGSTOP');
  try {
    await phone.reload();
    assert.match(await phone.innerText('main'), /Last known state.*Table 1/s);
  } finally {
    process.kill(server.pid, 'SIGCONT');
  }
  await connection(phone, 'live');
  await shows(phone, 'Round 1 of');

  await over.send({ type: 'cancelTournament' });
  const withoutSocket = await phoneOf(device, over, '1');
  await connection(withoutSocket, 'resting');

  await server.stop();
  server.env.DATA_DIR = backup;
  await server.start();
  await lookAgain(withoutSocket);
  for (const page of [phone, withoutSocket]) await shows(page, 'On the list');
  await server.stop();
});

test.run();
