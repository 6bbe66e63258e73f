import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { until } from '../support/socket.ts';
import { inList, inRoundTwo } from '../support/tables.ts';
import { deskOf, openTab } from './desk-support.ts';
import { connection, goOffline, phoneOf, shows, tap } from './phone-support.ts';

const test = browserStories('what is sent late, or no longer meant');

const firstMatch = async (event) => (await event.round()).matches[0];

async function goOnline(page) {
  await page.context().setOffline(false);
  await connection(page, 'live');
}

/** Lets the page's clock pass every retry, and gives the commands that it sent meanwhile. */
async function sentOnceOnline(page) {
  const sent = [];
  page.on('request', (request) => request.url().endsWith('/commands') && sent.push(request));
  await page.context().setOffline(false);
  await page.clock.runFor(3_000);
  await connection(page, 'live');
  return sent.map((request) => request.postDataJSON().type);
}

test('a Drop that waits for a connection is not sent after Cancel', async (context) => {
  const event = await inRoundTwo(context);
  const phone = await phoneOf(context.device, event, '1');
  await phone.clock.install();
  await tap(phone, 'Drop from the tournament');
  await phone.getByRole('dialog').waitFor();
  await goOffline(phone);
  await tap(phone, 'Yes, drop');
  await tap(phone, 'Cancel');
  assert.equal(await sentOnceOnline(phone), []);
  await phone.getByText('It will not be sent again').waitFor();
  await check(phone, 'drop cancelled');

  await tap(phone, 'Drop from the tournament');
  await goOffline(phone);
  await tap(phone, 'Yes, drop');
  await goOnline(phone);
  await shows(phone, 'Dropped from the tournament');
});

test('closing any dialog withdraws its command, even one that hangs', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event);
  await desk.clock.install();
  await openTab(desk, 'Players');
  await inList(desk, 'Players', 'P1').click();
  await desk.route('**/commands', () => {}, { times: 1 });
  await tap(desk, /^Drop/);
  const brokenOff = desk.waitForEvent('requestfailed');
  await desk.keyboard.press('Escape');
  assert.match((await brokenOff).url(), '/commands');
  assert.equal(await sentOnceOnline(desk), []);
});

test('an answer to a report that was corrected meanwhile starts no dispute', async (context) => {
  for (const taps of [['Confirm'], ['Dispute', 'Just call the organizer']]) {
    const event = await inRoundTwo(context);
    const opponent = await event.asGuest('3');
    await opponent.send({ type: 'reportResult', round: 2, wins: [0, 2] });
    const phone = await phoneOf(context.device, event, '1');
    await goOffline(phone);
    await opponent.send({ type: 'reportResult', round: 2, wins: [1, 2] });
    for (const name of taps) await tap(phone, name);
    await shows(phone, 'Waiting to be sent');
    await goOnline(phone);
    await phone.getByText('The report has just changed').waitFor();
    assert.is((await firstMatch(event)).status, 'reported');
    await shows(phone, 'P3 wins 2–1');
    await check(phone, 'report changed');

    await tap(phone, 'Confirm');
    await shows(phone, 'Confirmed');
    assert.is(await phone.getByText('did not count').count(), 0);
  }
});

test('a late report warns only if another Result stands', async (context) => {
  for (const [wins, endsRound, warnings] of [
    [[2, 1], false, 0],
    [[2, 1], true, 0],
    [[2, 0], false, 1],
  ]) {
    const event = await inRoundTwo(context);
    const phone = await phoneOf(context.device, event, '1');
    await goOffline(phone);
    await tap(phone, 'Report result');
    await tap(phone, 'P1 wins 2–1');
    await shows(phone, 'Waiting to be sent');
    await event.send({ type: 'setResult', round: 2, table: 1, wins });
    if (endsRound) await event.endRound();
    await goOnline(phone);
    const isKept = () => phone.evaluate('JSON.stringify(localStorage).includes("kept:report")');
    const warning = phone.getByText('did not count');
    if (warnings) await warning.waitFor();
    else await until(async () => !(await isKept()));
    assert.is(await warning.count(), warnings);
  }
});

test.run();
