import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { inList, inRoundTwo, pairs } from '../support/tables.ts';
import { confirm, deskOf, nextStep, openTab, stepIs, tap } from './desk-support.ts';

const test = browserStories("A head judge's bad day");

test('a player is disqualified, and gets their rank back', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event, 'phone');
  await openTab(desk, 'Players');
  await inList(desk, 'Players', 'P1').click();
  await tap(desk, 'More options');
  await check(desk, 'floor disqualify');
  await confirm(desk, 'Disqualify');
  assert.is((await event.standingOf('1')).rank, 8);
  assert.equal((await event.round()).matches[0].forfeits, ['1']);
  assert.is(await inList(desk, 'Players', 'P1 Disqualified').count(), 1);
  await openTab(desk, 'Pairings');
  assert.is(await desk.getByRole('button', { name: 'Add to round' }).count(), 0);

  await openTab(desk, 'Players');
  await inList(desk, 'Players', 'P1').click();
  await confirm(desk, 'Undo the disqualification');
  assert.ok((await event.standingOf('1')).rank < 8);
});

test('a table more than two wins apart is named above the preview', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4, swissRounds: 4 });
  for (let round = 1; round <= 3; round++) {
    await event.startRound(pairs('12', '34'));
    await event.endRound();
  }
  await event.send({ type: 'pairRound' });
  const desk = await deskOf(device, event);
  await stepIs(desk, 'Check the pairings');
  assert.is(await desk.getByText('points apart').count(), 0);
  await event.send({
    type: 'editPreview',
    matches: pairs('14', '23').map((seats) => ({ seats })),
    byes: [],
  });
  await desk.getByRole('alert').getByText('Table 1: P1 and P4 are 9 points apart.').waitFor();
  await check(desk, 'floor mismatch');
});

test('a stale preview that nobody has edited is paired again first', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4 });
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'addGuests', names: ['Late'] });
  const desk = await deskOf(device, event);
  const buttons = await nextStep(desk).getByRole('button').allInnerTexts();
  assert.equal(buttons, ['Pair again', 'Update pairings']);
});

test('a Round taken back says which Results return', async (context) => {
  const event = await inRoundTwo(context);
  for (const table of [1, 2])
    await event.send({ type: 'setResult', round: 2, table, wins: [2, 0] });
  await event.send({ type: 'takeBackRound', round: 2, results: 2 });
  await event.send({ type: 'swapInPreview', participants: ['7', '8'] });
  const desk = await deskOf(context.device, event);
  await desk.getByText('when the round starts: 1.').waitFor();
  await desk.getByText('lost with these pairings: P5 – P7.').waitFor();
});

test('the card keeps its words while the desk catches up with a start', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 2, swissRounds: 1 });
  await event.send({ type: 'pairRound' });
  const desk = await deskOf(device, event);
  await desk.waitForSelector('[data-connection=live]');
  await desk.route(`**${event.api}/desk`, () => {});
  await tap(desk, 'Start round 1');
  await desk.getByRole('button', { name: 'Result for table 1' }).waitFor();
  assert.not.match(await nextStep(desk).innerText(), /round 2/i);
});

test.run();
