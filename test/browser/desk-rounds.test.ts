import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { confirm, deskOf, nextStep, openTab, stepIs, tap } from './desk-support.ts';

const test = browserStories('Rounds at the desk');

const inPreview = (desk, name) =>
  desk.getByRole('list', { name: 'Preview' }).getByRole('button', { name });

test('a swap warns of the rematch it makes, and outlasts a repair', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 6, swissRounds: 3 });
  await event.startRound([
    ['1', '2'],
    ['3', '4'],
    ['5', '6'],
  ]);
  await event.endRound();
  await event.send({ type: 'pairRound' });
  const matches = [
    ['1', '3'],
    ['5', '2'],
    ['4', '6'],
  ].map((seats) => ({ seats }));
  await event.send({ type: 'editPreview', matches, byes: [] });

  const desk = await deskOf(device, event);
  await inPreview(desk, 'P3').click();
  await inPreview(desk, 'P2').click();
  await desk.getByText('Table 1: Rematch: P1 and P2 met in round 1.').waitFor();
  await check(desk, 'desk-rounds 1');

  await (await event.asGuest('6')).send({ type: 'drop' });
  await nextStep(desk).getByText('No longer playing: P6.').waitFor();
  assert.is(await desk.getByRole('button', { name: 'Start round 2' }).count(), 0);
  await tap(desk, 'Update pairings');
  await tap(desk, 'Start round 2');
  await stepIs(desk, '2 tables outstanding');
  const { paired, byes } = await event.round();
  assert.equal([paired, byes], [['1', '2', '5', '3'], ['4']]);
});

test('taking back counts the Results, which return with their Matches', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 6, roundLengthMs: 600_000 });
  await event.startRound();
  const desk = await deskOf(device, event, 'phone');
  for (const table of [1, 3])
    await event.send({ type: 'setResult', round: 1, table, wins: [2, 1] });

  await tap(desk, 'Undo round 1');
  await desk.getByText('2 results are set aside.').waitFor();
  await confirm(desk, 'Yes, undo');
  assert.equal((await event.view()).rounds, []);

  await tap(desk, 'Post pairings, start clock later');
  await tap(desk, 'Add 5 minutes');
  // The clock has run on since the first start.
  await desk
    .getByRole('timer')
    .getByText(/14:\d\d/)
    .waitFor();
  await tap(desk, 'Start the clock');
  await stepIs(desk, '1 table outstanding');
});

test('a dispute shows both versions and is settled by choosing one', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 2, swissRounds: 1 });
  await event.startRound([['1', '2']]);
  const desk = await deskOf(device, event, 'phone', { colorScheme: 'dark' });
  await (await event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [2, 0] });
  await (await event.asGuest('2')).send({ type: 'reportResult', round: 1, wins: [1, 2] });
  await tap(nextStep(desk), 'Dispute at table 1');
  await desk.getByRole('button', { name: 'P1 says P1 wins 2–0' }).waitFor();
  await check(desk, 'desk-rounds 2');
  await tap(desk, 'P2 says P2 wins 2–1');

  await nextStep(desk).getByText('ending it finishes the tournament').waitFor();
  await tap(desk, 'End round and finish the tournament');
  await stepIs(desk, 'P2');
});

test('a Result is found by table, set as a forfeit and cleared', async ({ tournament, device }) => {
  const event = await tournament({ guests: 24 });
  const { matches } = await event.startRound();
  const [absent] = matches[10].seats;
  const desk = await deskOf(device, event);
  await desk.getByLabel('Search by name or table').fill('11');
  await desk.keyboard.press('Enter');
  await tap(desk, 'Other result');
  await confirm(desk, `P${absent} forfeits`);
  const { wins, forfeits } = (await event.round()).matches[10];
  assert.equal([wins, forfeits], [[0, 2], [absent]]);

  await tap(desk, 'Change result of table 11');
  await confirm(desk, 'Clear result');
  await stepIs(desk, '12 tables outstanding');
});

test('a narrow phone cuts names that begin alike between their words', async (context) => {
  const guests = ['Christopher Schmidt-Wellenburg', 'Christoph von Hohenberg'];
  const event = await context.tournament({ guests });
  await event.startRound();
  const viewport = { width: 320, height: 640 };
  const desk = await deskOf(context.device, event, 'phone', { viewport });
  const list = desk.getByRole('list', { name: 'Pairings' });
  await list.getByText('Schmidt-Wellenburg', { exact: true }).waitFor();
  const { width } = await list.getByText('Christopher', { exact: true }).boundingBox();
  assert.ok(width >= 28, 'a letter and an ellipsis fit');
});

test('the list keeps its place while Results come in', async ({ tournament, device }) => {
  const event = await tournament({ guests: 400 });
  await event.startRound();
  const desk = await deskOf(device, event);
  await desk.getByLabel('Only outstanding tables').check();
  await tap(desk, 'Next page');
  const row = desk.getByRole('button', { name: 'Result for table 160' });
  await row.scrollIntoViewIfNeeded();
  const before = await row.boundingBox();
  for (let table = 91; table <= 110; table++) {
    await event.send({ type: 'setResult', round: 1, table, wins: [2, 0] });
  }
  await stepIs(desk, '180 tables outstanding');
  assert.equal(await row.boundingBox(), before);
});

test('a late correction shows its effect on the Top cut first', async ({ tournament, device }) => {
  const event = await tournament({ guests: 8, swissRounds: 1, cutSize: 4 });
  await event.startRound([
    ['1', '2'],
    ['3', '4'],
    ['5', '6'],
    ['7', '8'],
  ]);
  await event.endRound();
  const [winner, loser] = (await event.playRound()).matches[0].seats;
  await event.startRound();
  const desk = await deskOf(device, event);
  const rounds = desk.getByLabel('Round', { exact: true });

  await rounds.selectOption('Round 1');
  await tap(desk, 'Change result of table 1');
  await tap(desk, 'P2 wins 2–0');
  await desk.getByText('P2 would have made the cut instead of P1').waitFor();
  assert.is((await event.standingOf('2')).points, 0);
  await confirm(desk, 'Correct the result');
  assert.is((await event.standingOf('2')).points, 3);

  await rounds.selectOption('Semifinals');
  await tap(desk, 'Change result of table 1');
  await tap(desk, `P${loser} wins 2–1`);
  await desk.getByText(`P${winner} would advance without having won`).waitFor();
  await confirm(desk, 'Correct the result');
  await desk.getByText(`without having won the previous round: P${winner}.`).waitFor();
});

test('too few players, an early finish and cancelling each have a way on', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: ['Ada', 'Ben'], swissRounds: 3 });
  await event.playRound(['1']);
  const desk = await deskOf(device, event);
  await openTab(desk, 'Players');
  await tap(desk, 'Ben');
  await confirm(desk, 'Drop from the tournament');
  await tap(nextStep(desk), 'Finish the tournament now');
  await stepIs(desk, 'Ada');

  await tap(desk, 'Reopen the tournament');
  await stepIs(desk, 'Not enough players');
  await openTab(desk, 'Settings');
  await tap(desk, 'Cancel the tournament');
  await confirm(desk, 'Cancel the tournament');
  await tap(desk, 'Reopen the tournament');
  await stepIs(desk, 'Not enough players');
  await tap(desk, 'Go to players');
  await tap(desk, 'Ben Dropped');
  await confirm(desk, 'Undo the drop');
  await stepIs(desk, 'Ready for the next round');
});

const KINDS = {
  'pods with a Top 7': { ruleset: 'topdeck', tableSize: 4, guests: 9, swissRounds: 1, cutSize: 7 },
  'a round robin with a final': { system: 'round-robin', guests: 3, cutSize: 2 },
  'a single elimination': { system: 'single-elimination', ruleset: 'pokemon', guests: 5 },
};

for (const [kind, settings] of Object.entries(KINDS)) {
  test(`the next step alone leads through ${kind}`, async ({ tournament, device }) => {
    const event = await tournament(settings);
    const desk = await deskOf(device, event);
    const step = nextStep(desk);
    await step.getByRole('button', { name: /^Pair/ }).click();
    while ((await event.view()).status !== 'finished') {
      await step.getByRole('button', { name: /^Start/ }).click();
      await stepIs(desk, 'outstanding');
      for (const { table } of (await event.round()).matches) {
        await tap(step, `Table ${table}`);
        await desk.getByRole('dialog').getByRole('button', { name: /wins/ }).first().click();
      }
      await step.getByRole('button', { name: /^End round/ }).click();
      await step.getByText(/preview|Champion/).waitFor();
    }
    await stepIs(desk, `P${(await event.round()).matches[0].seats[0]}`);
  });
}

test.run();
