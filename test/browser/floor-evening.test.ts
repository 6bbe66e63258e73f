import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { confirm, deskOf, nextStep, openTab, stepIs, tap } from './desk-support.ts';
import { pairs, spelled } from '../support/tables.ts';
import { connection, phoneOf, shows } from './phone-support.ts';

const test = browserStories('An evening that does not go to plan');

const guests = ['Ada', 'Ben', 'Cleo', 'Dan', 'Eve', 'Finn', 'Gus', 'Hana'];

test('a Round is repaired, a player does not show, a phone reports offline', async (context) => {
  const event = await context.tournament({ guests, swissRounds: 2, roundLengthMs: 3_000_000 });
  await event.startRound(pairs('12', '34', '56', '78'));
  await event.endRound();
  await event.startRound(pairs('13', '57', '24', '68'));
  const { clock } = await event.view();
  const desk = await deskOf(context.device, event);
  const hana = await phoneOf(context.device, event, '8');
  await shows(hana, 'Finn');

  // Table 1 has finished when it turns out that Hana, not Gus, won in Round 1.
  await tap(desk, 'Table 1');
  await confirm(desk, 'Ada wins 2–1');
  await desk.getByLabel('Round', { exact: true }).selectOption('Round 1');
  await tap(desk, 'Change result of table 4');
  await confirm(desk, 'Hana wins 2–0');
  await desk.getByText('a result was corrected: Gus and Hana.').waitFor();
  await check(desk, 'floor offer');
  await tap(desk, 'Preview new pairings');
  const proposed = desk.getByRole('list', { name: 'New pairings' }).getByRole('listitem');
  await proposed.first().waitFor();
  assert.is(await proposed.count(), 2, 'only what moves is shown');
  await check(desk, 'floor repair');
  await confirm(desk, 'Post new pairings');
  await shows(hana, 'Eve');
  assert.match(spelled(await event.round()), /^1:13 (2:58 3:24 4:67|2:67 3:24 4:58)$/);
  assert.equal((await event.view()).clock, clock);

  await connection(hana, 'live');
  await hana.context().setOffline(true);
  await connection(hana, 'offline');
  await tap(hana, 'Report result');
  await tap(hana, 'Hana wins 2–1');
  await shows(hana, 'Waiting to be sent');

  await tap(desk, 'Table 3');
  await confirm(desk, 'No-show: Dan');
  await tap(desk, 'Type results');
  await desk.keyboard.type('gus\ndraw\n');
  await stepIs(desk, '1 table outstanding');

  await hana.context().setOffline(false);
  await tap(nextStep(desk), 'End round and finish the tournament');
  await stepIs(desk, /^(Ada|Hana)$/);
  const standings = await event.read('/standings');
  assert.equal(
    guests.map((_, i) => standings.find(({ id }) => id === String(i + 1)).points),
    [6, 3, 3, 0, 3, 1, 1, 6],
  );

  await openTab(desk, 'Floor');
  const log = desk.getByRole('list', { name: 'Log' });
  await log.getByText('Re-paired round 2.').waitFor();
  await log.getByText('Dan was dropped as a no-show.').waitFor();
  assert.is(await log.getByText('Reported: Hana wins 2–1.').count(), 1);
});

test.run();
