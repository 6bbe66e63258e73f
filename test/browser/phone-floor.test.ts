import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { pairs } from '../support/tables.ts';
import { connection, phoneOf, screenOf, shows, tap } from './phone-support.ts';

const test = browserStories('the floor, on phones and the venue screen');

const MINUTE = 60_000;

test("an extension runs on its table's clock alone, and an announcement reaches all", async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4, roundLengthMs: 50.9 * MINUTE, firstTable: 11 });
  await event.startRound(pairs('12', '34'));
  await event.send({ type: 'holdClock' });
  const [extended, other] = [await phoneOf(device, event, '3'), await phoneOf(device, event, '1')];
  const screen = await screenOf(device, event);
  await event.send({ type: 'extendTable', round: 1, table: 12, ms: 5 * MINUTE });
  await event.send({ type: 'announce', text: 'Lunch is <b>after</b> this round.' });
  for (const page of [extended, other, screen])
    await page.getByText('Lunch is <b>after</b>').waitFor();
  assert.match(await extended.getByRole('timer').innerText(), /^55:/);
  assert.match(await other.getByRole('timer').innerText(), /^50:/);
  const extensions = screen.getByRole('list', { name: 'Extra time' });
  assert.match(await extensions.innerText(), /^Table 12\s+\+5:00$/);
  await check(extended, 'extension');
  await check(screen, 'venue notices');

  await event.send({ type: 'startClock' });
  await event.send({ type: 'addTime', ms: -52 * MINUTE });
  await shows(other, '5 extra turns');
  await extensions.getByText(/\d:\d\d left/).waitFor();
  assert.is(await extended.getByText('5 extra turns').count(), 0);
  await event.send({ type: 'announce', text: null });
  await screen.getByText('Lunch').waitFor({ state: 'detached' });
});

test('the venue screen rings once at time, unless it is muted', async ({ tournament, device }) => {
  const event = await tournament({ guests: 2, roundLengthMs: 50 * MINUTE });
  await event.startRound();
  const screen = await screenOf(device, event);
  await screen.evaluate(`window.notes = 0; {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
  }`);
  // Whether sound waits for a click is the browser's choice.
  const button = screen.getByRole('button', { name: 'round alarm' });
  await button.evaluate((one) => /Turn on/.test(one.textContent) && one.click());
  await screen.getByRole('button', { name: 'Mute' }).waitFor();
  const notesAfter = async (ms, label) => {
    await screen.evaluate('notes = 0');
    await event.send({ type: 'addTime', ms });
    await screen.getByRole('timer', { name: label }).waitFor();
    await screen.clock.runFor(1000);
    return screen.evaluate('notes');
  };
  assert.is(await notesAfter(-51 * MINUTE, 'Time is up'), 6);
  assert.is(await notesAfter(10 * MINUTE, 'Time left'), 0);
  await button.click();
  assert.is(await notesAfter(-10 * MINUTE, 'Time is up'), 0);
});

test('a call for a Judge shows its place in the queue, and can be withdrawn', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4, firstTable: 5 });
  await event.startRound(pairs('12', '34'));
  const phone = await phoneOf(device, event, '3');
  await connection(phone, 'live');
  assert.is(await phone.getByText('Call a judge').count(), 0);
  await event.send({ type: 'updateSettings', settings: { judgeCalls: true } });
  await (await event.asGuest('1')).send({ type: 'callJudge', round: 1 });
  await tap(phone, 'Call a judge');
  await shows(phone, 'number 2 in line');
  await check(phone, 'judge called');
  await event.send({ type: 'closeJudgeCall', round: 1, table: 5 });
  await shows(phone, 'Your table is next');
  await tap(phone, 'Cancel the call');
  await tap(phone, 'Call a judge');
  await shows(phone, 'Your table is next');
  await event.send({ type: 'closeJudgeCall', round: 1, table: 6 });
  await shows(phone, 'a judge took it');
});

test('a repair alerts those it moves, also at the same table, and nobody else', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 6 });
  await event.startRound(pairs('12', '34', '56'));
  const phones = [await phoneOf(device, event, '1'), await phoneOf(device, event, '5')];
  for (const phone of phones) {
    await phone.getByRole('tab', { name: 'Pairings' }).click();
    await phone.evaluate('window.buzzes = 0; navigator.vibrate = () => buzzes++; 0');
  }
  await event.send({ type: 'proposeRepair', round: 1 });
  await event.send({ type: 'swapInRepair', participants: ['2', '3'] });
  await event.send({ type: 'applyRepair' });
  await event.send({ type: 'announce', text: 'Repaired' });
  const alerts = [];
  for (const phone of phones) {
    await phone.getByText('Repaired').waitFor();
    alerts.push([
      await phone.evaluate('buzzes'),
      await phone.getByText('pairing has changed').count(),
    ]);
  }
  assert.equal(alerts, [
    [1, 1],
    [0, 0],
  ]);
  await check(phones[0], 'moved');
});

test('an assigned loss and an awarded Bye read as such', async ({ tournament, device }) => {
  const event = await tournament({ guests: 4 });
  await event.send({ type: 'assignOutcome', participant: '1', round: 1, outcome: 'loss' });
  await event.send({ type: 'assignOutcome', participant: '2', round: 1, outcome: 'bye' });
  await event.startRound();
  await shows(await phoneOf(device, event, '1'), 'Loss this round');
  await shows(await phoneOf(device, event, '2'), 'Bye this round');
  const board = (await screenOf(device, event)).getByRole('list', { name: 'Pairings by name' });
  assert.match(await board.innerText(), /P1\s+Loss\s+–\s+P2\s+Bye/);
});

for (const [tableSize, cutSize] of [
  [2, 16],
  [2, 64],
  [4, 7],
  [4, 10],
  [4, 13],
  [4, 16],
  [4, 40],
]) {
  test(`a Top ${cutSize} at tables of ${tableSize} is all there, and legible`, async ({
    tournament,
    device,
  }) => {
    const ruleset = tableSize > 2 ? 'topdeck' : 'mtr';
    const guests = Array.from({ length: cutSize }, (_, i) => `Alexandra Meyer ${i + 1}`);
    const event = await tournament({
      ruleset,
      tableSize,
      cutSize,
      guests,
      swissRounds: 1,
      firstTable: 101,
    });
    await event.playRound();
    await event.startRound();
    const phone = await phoneOf(device, event, '1');
    await phone.getByRole('region', { name: 'Bracket' }).locator('.mine').first().waitFor();
    await phone
      .getByRole('region', { name: 'Bracket' })
      .getByText(/^Table 1\d\d$/)
      .first()
      .waitFor();
    await check(phone, `top ${cutSize} by ${tableSize} phone`);

    const screen = await screenOf(device, event);
    const bracket = screen.getByRole('region', { name: 'Bracket' });
    const seen = new Set();
    for (let turn = 0; turn < 30 && seen.size < cutSize; turn++) {
      const names = await bracket.getByText('Alexandra').evaluateAll((all) =>
        all.map((name) => ({
          // A name that begins like another is drawn in two parts.
          text: (name.closest('.parts') ?? name).textContent,
          size: parseFloat(getComputedStyle(name).fontSize),
          fits:
            name.getBoundingClientRect().bottom <= innerHeight &&
            name.scrollWidth <= name.clientWidth,
        })),
      );
      if (names.length > 0 && seen.size === 0)
        await check(screen, `top ${cutSize} by ${tableSize} venue`);
      assert.equal(
        names.filter(({ size, fits }) => size < 28 || !fits),
        [],
      );
      for (const { text } of names) seen.add(text);
      await screen.clock.fastForward(8_000);
    }
    assert.is(seen.size, cutSize);
  });
}

test.run();
