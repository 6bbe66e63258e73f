import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { connection, phoneOf } from './phone-support.ts';
import { until } from '../support/socket.ts';
import { pairs } from '../support/tables.ts';

const test = browserStories('"Why am I 9th?" and "Can I draw in?"');

async function why(phone, name) {
  await phone.getByRole('tab').nth(2).click();
  await phone.getByRole('rowheader', { name }).click();
  const dialog = phone.getByRole('dialog');
  await dialog.waitFor();
  for (const closed of (await dialog.locator('details:not([open]) summary').all()).reverse()) {
    await closed.click();
  }
  return (await dialog.innerText()).replace(/\s+/g, ' ');
}

test('a row shows what parts it from its neighbours, and each opponent', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 5, swissRounds: 3 });
  await event.startRound(pairs('12', '34'), ['5']);
  await event.endRound();
  await event.startRound(pairs('15', '23'), ['4']);
  await event.endRound();
  const phone = await phoneOf(device, event, '2');
  const mine = await why(phone, 'P2');
  assert.match(mine, 'Why am I 3rd?');
  assert.match(mine, 'P5 Same points, ahead on OMW%: 100.00% to 75.00%');
  assert.match(mine, 'P1 6 of 6 points 100.00% P3 3 of 6 points 50.00% Average of 2 75.00%');
  await check(phone, 'why mtr');
  await phone.keyboard.press('Escape');
  assert.match(
    await why(phone, 'P5'),
    /Why is P5 2nd\?.*Ahead on points: 6 to 3.*A bye does not count as an opponent/,
  );
});

test('an exact tie names the lot, in German', async ({ tournament, device }) => {
  const event = await tournament({ guests: 4, swissRounds: 2 });
  await event.startRound(pairs('12', '34'));
  await event.endRound();
  const phone = await phoneOf(device, event, '1', { locale: 'de-DE' });
  const text = await why(phone, 'P1');
  assert.match(text, /Warum bin ich auf Platz [12]\?.*P3 Gleichauf.*entscheidet das Los/);
  assert.match(text, 'P2 0 von 3 Punkten, auf das Minimum angehoben 33,00 %');
  await check(phone, 'why german');
});

test('two who end a Pokémon event level are told that their Match decided', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4, swissRounds: 3, ruleset: 'pokemon' });
  await event.startRound(pairs('12', '34'));
  await event.endRound();
  const phone = await phoneOf(device, event, '2');
  assert.match(
    await why(phone, 'P2'),
    'the order is random. Head-to-head counts only after the last',
  );
  await phone.keyboard.press('Escape');
  for (const tables of [pairs('13', '24'), pairs('41', '23')]) {
    await event.startRound(tables);
    await event.endRound();
  }
  await phone.getByRole('tab', { name: 'Final standings' }).waitFor();
  assert.match(await why(phone, 'P2'), /Why am I 2nd\?.*P1 Tied .* ahead on head-to-head: 1 to 0/);
  await check(phone, 'why head-to-head');
});

for (const [ruleset, tableSize, tables, byes, expected] of [
  ['topdeck', 4, ['2345'], ['1'], 'Stand-in opponent for a bye 20.00% Average of 3'],
  ['addendum', 4, ['123', '45'], [], 'Empty seat at a smaller table 0.00 Average of 3'],
  ['pokemon', 2, ['12', '34'], ['5'], 'P2 won 0 of 1, raised to the minimum 25.00%'],
  ['yugioh', 2, ['12', '34'], ['5'], 'Opponents of P2 3 / 3 3 of 3 points 100.00%'],
  ['reform', 2, ['12', '34'], ['5'], '6 of 6 game points 100.00%'],
]) {
  test(`${ruleset} shows its own working`, async ({ tournament, device }) => {
    const event = await tournament({ guests: 5, swissRounds: 2, ruleset, tableSize });
    await event.startRound(pairs(...tables), byes);
    await event.endRound();
    const phone = await phoneOf(device, event, '1');
    assert.match(await why(phone, 'P1'), expected);
    await check(phone, `why ${ruleset}`);
  });
}

test('the last Rounds show the chance of the cut, from a worker, unless switched off', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 8, swissRounds: 3, cutSize: 2 });
  await event.startRound(pairs('12', '34', '56', '78'));
  const phone = await phoneOf(device, event, '1');
  await connection(phone, 'live');
  const outlook = phone.getByRole('region', { name: 'Can I draw in?' });
  assert.is(await outlook.count(), 0);

  await event.endRound();
  await outlook.getByText('by result in round 2').waitFor();
  await event.startRound(pairs('13', '57', '24', '68'));
  await event.endRound();
  await event.startRound(pairs('15', '37', '26', '48'));
  await outlook.getByText('by result in round 3').waitFor();
  await phone.waitForSelector('section[aria-busy=false]');
  const [win, draw, loss] = await outlook.getByRole('definition').allInnerTexts();
  assert.equal([win, draw], ['Locked in', 'Locked in']);
  assert.match(loss, /^[<>]?[1-9]\d?%$/);
  // Chromium tells of workers that start and end in its own time.
  await until(() => phone.workers().length === 1);
  await check(phone, 'outlook');

  await event.send({ type: 'updateSettings', settings: { outlook: false } });
  await outlook.waitFor({ state: 'detached' });
});

test.run();
