import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { nextStep, openTab, stepIs, tap } from './desk-support.ts';
import { phoneOf, screenOf, shows } from './phone-support.ts';

const test = browserStories('Divisions and brackets');

test('a League Cup goes from its preset to a champion in each Division', async ({
  account,
  device,
}) => {
  const owner = await account();
  const desk = await device('laptop', owner);
  await visit(desk, '/new');
  await desk.getByRole('button', { name: 'More…' }).click();
  await desk.getByRole('radio', { name: 'Pokémon League Cup' }).check();
  await desk.getByRole('button', { name: 'Create' }).click();
  await desk.waitForURL(/desk$/);
  const event = new TestEvent(desk.url().split('/').at(-2), owner);
  const juniors = ['Ada', 'Ben', 'Cy', 'Dee'].map((first) => `${first} Novak`);
  await event.send({ type: 'addGuests', names: juniors, division: 'Juniors' });
  await event.send({
    type: 'addGuests',
    names: Array.from({ length: 10 }, (_, i) => `Kim${i} Roth`),
  });

  const born = String(new Date().getFullYear() - 8);
  const phone = await device('phone', (await event.withShareLink()).person);
  await visit(phone, `/t/${event.id}`);
  await phone.getByLabel('Your name').fill('Eli Okafor');
  await phone.getByLabel('Year of birth').fill(born);
  await phone.getByRole('button', { name: /^Join/ }).click();
  await shows(phone, /Eli O\.\s+· Juniors/);

  await nextStep(desk).getByText('Give these players a division').waitFor();
  await desk.getByLabel('Kim0 Roth: Year of birth').fill(born);
  await check(desk, 'divisions desk');
  await tap(desk, 'Put all 9 in Masters');
  await desk.getByRole('region', { name: 'Divisions' }).getByText('9 players · 4 rounds').waitFor();

  for (let round = 1; round <= 3; round++) await event.playRound(['15']);
  await event.startRound();
  await shows(phone, 'All rounds played');
  await event.endRound();
  await event.playToTheEnd();
  await shows(phone, 'Champion!');
  await stepIs(desk, /^Eli O\. \(Juniors\), Kim\d R\. \(Masters\)$/);
  await openTab(desk, 'Standings');
  const ranks = await desk.getByRole('table').getByRole('button').allInnerTexts();
  assert.is(ranks.join(''), '123456123456789');
});

test('the wall shows all 32 of a double elimination in large type, on their sides', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ system: 'double-elimination', guests: 32 });
  await event.playRound();
  await event.startRound();
  const { table, seats } = (await event.round()).matches.at(-1);
  await event.send({ type: 'setResult', round: 2, table, wins: [0, 0], forfeits: seats });
  const phone = await phoneOf(device, event, '32');
  await shows(phone, 'Losers round 1');
  await phone.getByRole('region', { name: 'Losers bracket' }).getByText('Double loss').waitFor();
  await check(phone, 'double elimination phone');

  await event.fillResults();
  const screen = await screenOf(device, event);
  const seen = { Winners: new Set(), Losers: new Set() };
  for (const side of ['Winners', 'Winners', 'Losers', 'Losers']) {
    const column = screen
      .getByRole('region', { name: `${side} bracket` })
      .getByRole('list')
      .first();
    await column.waitFor();
    const names = await column.locator('.name').evaluateAll((all) =>
      all
        .filter((name) => parseFloat(getComputedStyle(name).fontSize) >= 28)
        .filter((name) => name.getBoundingClientRect().bottom <= innerHeight)
        .map((name) => name.textContent),
    );
    for (const name of names) seen[side].add(name);
    await screen.clock.fastForward(8_000);
  }
  assert.equal([seen.Winners.size, seen.Losers.size], [16, 16]);
});

test.run();
