import { gzipSync } from 'node:zlib';
import * as assert from 'uvu/assert';
import { browserStories, venueUrl, visit } from '../support/browser.ts';
import { until } from '../support/socket.ts';
import { phoneOf, shows, tap } from './phone-support.ts';

const test = browserStories('the phone');

const OPEN = { visibility: 'public', signUp: true };

test('a listed name typed again is claimed, on plain HTTP', async ({
  tournament,
  device,
  server,
}) => {
  const event = await tournament({ ...OPEN, guests: ['Zoë Rossi', 'Ben'] });
  const baseURL = venueUrl(server);
  const phone = await device('phone', undefined, { baseURL });
  await visit(phone, `/t/${event.id}`);
  await phone.getByLabel('Your name').fill(' zoë  ROSSI');
  await tap(phone, 'Join as a guest');
  await tap(phone, 'Yes, I am Zoë Rossi');
  await shows(phone, 'Following Zoë Rossi');

  const [claim] = (await event.read('/desk')).claims;
  await phone.getByRole('img', { name: `Code ${claim.code}` }).waitFor();
  await event.send({ type: 'answerClaim', claim: claim.id, approve: true });
  await shows(phone, 'Playing as Zoë Rossi');
  assert.is((await event.view()).participants.length, 2);
});

test('a followed name outlasts a reload and cannot report', async ({ tournament, device }) => {
  const event = await tournament({ ...OPEN, guests: 2 });
  await event.startRound();
  const phone = await device('phone');
  await visit(phone, `/t/${event.id}`);
  await tap(phone, 'Follow a player');
  await tap(phone, 'P2');
  await phone.reload();
  await shows(phone, 'Following P2');
  await phone.getByRole('heading', { name: 'Table 1' }).waitFor();
  assert.is(await phone.getByRole('button', { name: 'Report result' }).count(), 0);
});

test('Seat 2 reports, amends, and has it confirmed', async ({ tournament, device }) => {
  const event = await tournament({ guests: 2 });
  await event.startRound([['1', '2']]);
  const [first, second] = [await phoneOf(device, event, '1'), await phoneOf(device, event, '2')];
  await tap(second, 'Report result');
  await tap(second, 'P2 wins 2–1');
  await tap(second, 'Change my report');
  await tap(second, 'Other result');
  await tap(second, 'P2 wins 1–0');
  await shows(first, 'P2 wins 1–0');
  await tap(first, 'Confirm');
  await shows(second, 'Confirmed');
  assert.equal((await event.round()).matches[0].wins, [0, 1]);
});

test('an intentional draw is among the usual Results', async ({ tournament, device }) => {
  const event = await tournament({ guests: 2 });
  await event.startRound();
  const phone = await phoneOf(device, event, '1');
  await tap(phone, 'Report result');
  await tap(phone, 'Intentional draw');
  await shows(phone, 'Draw 0–0–3');
  const [{ wins, draws }] = (await event.round()).matches;
  assert.equal([wins, draws], [[0, 0], 3]);
});

test('points scored land on the right Seats', async ({ tournament, device }) => {
  const event = await tournament({ ruleset: 'points-scored', guests: 2 });
  await event.startRound([['1', '2']]);
  const phone = await phoneOf(device, event, '2');
  await tap(phone, 'Report result');
  await phone.getByRole('spinbutton', { name: 'P1' }).fill('55');
  await phone.getByRole('spinbutton', { name: 'P2' }).fill('80');
  await tap(phone, 'I won');
  await shows(phone, 'P2 wins (80–55)');
  assert.equal((await event.round()).matches[0].scores, [55, 80]);
});

test('a pod shows its Seats and reports a winner, in German', async ({ tournament, device }) => {
  const event = await tournament({ ruleset: 'topdeck', tableSize: 4, guests: 4 });
  await event.startRound([['3', '1', '4', '2']]);
  const phone = await phoneOf(device, event, '1', { locale: 'de-DE' });
  const seats = phone.getByRole('list', { name: 'Sitzplätze' }).locator('strong');
  assert.equal(await seats.allTextContents(), ['P3', 'P1', 'P4', 'P2']);
  await tap(phone, 'Ergebnis melden');
  await tap(phone, 'P4 gewinnt');
  await phone.getByText('Von dir gemeldet').waitFor();
  assert.equal((await event.round()).matches[0].wins, [0, 0, 1, 0]);
});

test('a report whose answer is lost is sent again and counts once', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 2 });
  await event.startRound();
  const phone = await phoneOf(device, event, '1');
  const before = (await event.view()).version;
  await phone.route('**/commands', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const answered = phone.waitForResponse('**/commands');
  await tap(phone, 'Report result');
  await tap(phone, 'P1 wins 2–0');
  assert.is((await answered).status(), 200);
  assert.is((await event.view()).version, before + 1);
});

test('a phone says it is offline, then catches up with the next Round', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4, swissRounds: 2 });
  await event.startRound();
  const phone = await phoneOf(device, event, '1');
  await phone.waitForSelector('[data-connection=live]');
  await phone.context().setOffline(true);
  await phone.getByText('Offline. Reconnecting').waitFor();
  await event.endRound();
  const { table } = (await event.startRound()).matches.find(({ seats }) => seats.includes('1'));
  await phone.context().setOffline(false);
  await shows(phone, 'Round 2 of 2');
  assert.match(await phone.title(), `Table ${table} · Round 2`);
});

test("the clock is the server's, whatever the phone's says", async ({ tournament, device }) => {
  const event = await tournament({ guests: 2, roundLengthMs: 50.5 * 60_000 });
  await event.startRound();
  const phone = await device('phone', (await event.asGuest('1')).person);
  await phone.clock.setSystemTime(Date.now() + 3 * 3_600_000);
  await visit(phone, `/t/${event.id}`);
  await phone.waitForSelector('[data-connection=live]');
  assert.match(await phone.getByRole('timer').innerText(), /^(50|4\d):/);
  await event.send({ type: 'addTime', ms: -51 * 60_000 });
  await shows(phone, '5 extra turns');
});

test('every step through a Top cut is explained', async ({ tournament, device }) => {
  const event = await tournament({ guests: 3, swissRounds: 1, cutSize: 2 });
  const [loser, idle] = [await phoneOf(device, event, '2'), await phoneOf(device, event, '3')];
  await event.startRound([['1', '2']], ['3']);
  await shows(idle, 'Bye this round');
  await event.endRound(['1']);
  await shows(idle, 'In the Top 2');
  await shows(loser, 'Outside the Top 2');
  await event.playRound(['3']);
  await shows(idle, 'Champion!');
  await shows(loser, '3/3');
});

test('a name is found however it is spelled, and followed across a reload', async (context) => {
  const guests = ['Jörg Weiß', 'Jorge Weiner'];
  const event = await context.tournament({ visibility: 'public', guests });
  const phone = await context.device('phone');
  await visit(phone, `/t/${event.id}`);
  await tap(phone, 'Follow a player');
  await phone.getByRole('searchbox').fill('WEISS jorg');
  const found = phone.getByRole('dialog').getByRole('button', { name: 'Wei' });
  assert.equal(await found.allInnerTexts(), ['Jörg Weiß']);
  await found.click();
  await phone.reload();
  await shows(phone, 'Following Jörg Weiß');
});

test('a first name is asked about, and is there again next time', async (context) => {
  const [first, next] = [
    await context.tournament({ ...OPEN, guests: ['Ada Novak', 'Adam', 'Ada 👍'] }),
    await context.tournament(OPEN),
  ];
  const phone = await context.device('phone');
  await visit(phone, `/t/${first.id}`);
  await phone.getByLabel('Your name').fill('ada');
  await tap(phone, 'Join as a guest');
  const offered = phone.getByRole('button', { name: 'Yes, I am' });
  assert.equal(await offered.allInnerTexts(), ['Yes, I am Ada Novak', 'Yes, I am Ada 👍']);
  await visit(phone, `/t/${next.id}`);
  assert.is(await phone.getByLabel('Your name').inputValue(), 'ada');
});

test("an unlisted event's page shares a link that works, unlike its address", async (context) => {
  const event = await context.tournament({ visibility: 'unlisted', guests: 2 });
  const phone = await phoneOf(context.device, event, '1');
  const friend = await context.device('phone');
  await visit(friend, phone.url());
  await friend.getByText('scan the QR code').waitFor();
  await tap(phone, 'Share');
  await visit(friend, await phone.getByRole('dialog').getByRole('textbox').inputValue());
  await friend.getByRole('heading', { name: 'Friday Night' }).waitFor();
});

test('a Drop, a drawn final pod and the final places explain themselves', async (context) => {
  const pods = { ruleset: 'topdeck', tableSize: 4, swissRounds: 1, cutSize: 4 };
  const event = await context.tournament({ ...pods, guests: 8 });
  await event.startRound([
    ['1', '2', '3', '4'],
    ['5', '6', '7', '8'],
  ]);
  const leaver = await phoneOf(context.device, event, '2');
  await event.send({ type: 'dropParticipant', participant: '2' });
  await shows(leaver, 'This is the last match');
  await event.endRound();

  const [{ table }] = (await event.startRound()).matches;
  const phone = await phoneOf(context.device, event, '1');
  await event.send({ type: 'setResult', round: 2, table, wins: [0, 0, 0, 0], draws: 1 });
  await shows(phone, 'the highest seed wins');
  await phone.getByText('Draw, higher seed').waitFor();
  await event.endRound();
  await phone.getByRole('rowheader', { name: 'Champion' }).waitFor();
  assert.is(await phone.getByRole('rowheader', { name: 'Final' }).count(), 3);
  assert.match(await phone.locator('.cut-line').innerText(), /^4\b/);
});

test("large standings open on the viewer's own page", async ({ tournament, device }) => {
  const event = await tournament({ guests: 120 });
  await event.playRound();
  const last = (await event.read('/standings')).at(-1);
  const phone = await phoneOf(device, event, last.id);
  await phone.getByRole('tab', { name: 'Standings' }).click();
  await phone.getByRole('row', { name: `120 ${last.name} ` }).waitFor();
  assert.is(await phone.getByRole('rowheader').count(), 20);
});

test("a hall's standings follow its Results, and are never old when opened", async (context) => {
  const event = await context.tournament({ guests: 600 });
  const { matches } = await event.startRound();
  const phone = await phoneOf(context.device, event, matches[0].seats[0]);
  const open = (name) => phone.getByRole('tab', { name }).click();
  const win = (table) => event.send({ type: 'setResult', round: 1, table, wins: [2, 0] });
  const winners = phone.getByRole('rowheader', { name: '1–0–0' });

  await open('Standings');
  for (const table of [1, 2, 3]) await win(table);
  await winners.nth(2).waitFor();

  await open('Pairings');
  for (const table of [4, 5]) {
    await win(table);
    await phone
      .getByRole('list', { name: 'Pairings' })
      .locator('.win')
      .nth(table - 1)
      .waitFor();
  }
  await open('Standings');
  // Rows are drawn a few at a time, and must hold the latest Results as they appear.
  await phone.getByRole('rowheader').nth(4).waitFor();
  assert.is(await winners.count(), 5);
});

/** A worker answers through a channel of the page's. */
const NOTE_ANSWERS = `void (MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    this.port1.addEventListener('message', () => (window.answered = true));
  }
})`;

test("a hall's standings come from a worker, or from the page if none starts", async (context) => {
  const event = await context.tournament({ guests: 600 });
  const { matches } = await event.startRound();
  for (const [table, hasWorker] of [
    [1, true],
    [2, false],
  ]) {
    const phone = await phoneOf(context.device, event, matches[0].seats[0]);
    await phone.getByRole('tab', { name: 'Standings' }).click();
    await phone.getByRole('rowheader').first().waitFor();
    await phone.evaluate(hasWorker ? NOTE_ANSWERS : 'Worker = undefined');
    await event.send({ type: 'setResult', round: 1, table, wins: [2, 0] });
    await phone
      .getByRole('rowheader', { name: '1–0–0' })
      .nth(table - 1)
      .waitFor();
    if (hasWorker) await until(() => phone.evaluate('window.answered'));
  }
});

test('a replaced personal link ends the open page', async ({ tournament, device }) => {
  const event = await tournament({ guests: 2 });
  const phone = await phoneOf(device, event, '1');
  await phone.waitForSelector('[data-connection=live]');
  await event.send({ type: 'replaceGuestLink', participant: '1' });
  await phone.getByRole('heading', { name: 'Your personal link has been replaced' }).waitFor();
});

test('a page on a finished Tournament opens no socket until it reopens', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 2 });
  await event.playToTheEnd();
  const phone = await device('phone', (await event.asGuest('1')).person);
  let sockets = 0;
  phone.on('websocket', () => sockets++);
  await visit(phone, `/t/${event.id}`);
  await phone.waitForSelector('[data-connection=resting]');
  assert.is(sockets, 0);
  await event.send({ type: 'takeBackRound' });
  await phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await phone.waitForSelector('[data-connection=live]');
  assert.is(sockets, 1);
});

test('the page loads at most 100,000 bytes of gzipped script', async ({ tournament, device }) => {
  const event = await tournament({ guests: 2 });
  await event.startRound();
  const phone = await device('phone', (await event.asGuest('1')).person);
  const scripts = [];
  phone.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await visit(phone, `/t/${event.id}`);
  await phone.waitForSelector('[data-connection=live]');
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body, { level: 9 }).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  assert.ok(bytes <= 100_000, `${bytes} bytes`);
});

test('in a hall a phone has its own table, and the field only while a tab shows it', async (context) => {
  const event = await context.tournament({ guests: 200 });
  const { matches } = await event.startRound();
  const { person } = await event.asGuest(matches[7].seats[0]);
  for (const hasSockets of [true, false]) {
    const phone = await context.device('phone', person);
    if (!hasSockets) await phone.route('**/socket', (route) => route.abort());
    const reads = [];
    phone.on(
      'request',
      (request) => request.url().includes(event.api) && reads.push(request.method()),
    );
    const html = await (await phone.goto(`/t/${event.id}`)).text();
    assert.match(html, 'aria-label="Table 8"');
    assert.match(html, 'Round 1 of 8');
    assert.not.match(html, new RegExp(`\\bP${matches[8].seats[0]}\\b`));

    await phone.getByRole('tab', { name: 'Standings' }).click();
    // A hundred names begin with P1, more than a page holds.
    const far = matches[99].seats.find((id) => id !== '1');
    await phone.getByRole('searchbox').fill(`P${far}`);
    await phone.getByRole('rowheader', { name: `P${far} 0–0–0` }).waitFor();
    assert.is(reads.includes('GET'), !hasSockets);
  }
});

test('in a hall the first response also names a Round of the cut, and the champion', async (context) => {
  const event = await context.tournament({ guests: 200, swissRounds: 1, cutSize: 4 });
  await event.playRound();
  const { seats } = (await event.startRound()).matches[0];
  const phone = await context.device('phone', (await event.asGuest(seats[0])).person);
  const firstResponse = async () => (await phone.goto(`/t/${event.id}`)).text();
  assert.match(await firstResponse(), /Semifinals.*aria-label="Table 1"/s);

  await event.endRound([seats[0]]);
  await event.playRound([seats[0]]);
  const html = await firstResponse();
  assert.match(html, 'Champion!');
  await shows(phone, '1/200');
});

test('a Guest hears of the fee, and the start page leads back to the event', async (context) => {
  const fee = { amount: 500, currency: 'EUR' };
  const event = await context.tournament({ name: 'Pod night', guests: 3, fee });
  const phone = await context.device('phone', (await event.asGuest('1')).person);
  await visit(phone, `/t/${event.id}`);
  await phone.getByText('paid the €5.00 entry fee').waitFor();

  for (const participant of ['2', '3'])
    await event.send({ type: 'setPaid', participants: [participant], paid: true });
  await event.startRound();
  await phone.getByRole('heading', { name: 'Not in this round' }).waitFor();
  const rightNow = await phone.getByRole('region', { name: 'Right now' }).textContent();
  assert.match(rightNow, 'entry fee');
  assert.not.match(rightNow, 'Rank');

  await visit(phone, '/');
  await phone.getByRole('link', { name: 'Back to Pod night' }).click();
  await phone.getByText('Playing as P1').waitFor();
});

test('a latecomer is sent to the organizer, while a Swiss Round is left', async (context) => {
  const event = await context.tournament({ guests: 2, visibility: 'public', swissRounds: 2 });
  await event.startRound();
  const phone = await context.device('phone');
  await visit(phone, `/t/${event.id}`);
  await phone.getByText('the organizer can still add you').waitFor();
  await event.endRound();
  await event.startRound();
  await phone.getByText('the organizer can still add you').waitFor({ state: 'detached' });
});

test.run();
