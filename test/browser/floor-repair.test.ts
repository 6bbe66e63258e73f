import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { confirm, deskOf, openTab, stepIs, tap } from './desk-support.ts';
import { inList, inRoundTwo, offer, pairs, spelled } from '../support/tables.ts';

const test = browserStories('When things go wrong, at the desk');

test('chosen tables are paired anew', async ({ tournament, device }) => {
  const event = await tournament({ guests: 8 });
  await event.startRound(pairs('12', '34', '56', '78'));
  await event.endRound();
  await event.startRound(pairs('14', '58', '32', '76'));
  const desk = await deskOf(device, event);
  await tap(desk, 'Re-pair tables');
  await desk.getByLabel('Tables to re-pair').fill('1, 3');
  await tap(desk, 'Preview new pairings');
  await confirm(desk, 'Post new pairings');
  assert.match(spelled(await event.round()), /^(1:13 2:58 3:24|1:24 2:58 3:13) 4:67$/);
});

test('with nothing to move, players of unreported tables are swapped by hand', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event, 'phone');
  assert.is(await offer(desk).count(), 0);
  await tap(desk, 'Re-pair tables');
  await desk.getByLabel('Tables to re-pair').fill('1');
  await event.send({ type: 'setResult', round: 2, table: 1, wins: [2, 0] });
  await tap(desk, 'Preview new pairings');
  await desk.getByRole('dialog').getByRole('alert').getByText('1').waitFor();

  await desk.getByLabel('Tables to re-pair').fill('');
  await tap(desk, 'Preview new pairings');
  await desk.getByText('Nothing needs to change').waitFor();
  const others = 'Swap with another table';
  assert.is(await inList(desk, others, 'P1').count(), 0, 'a reported table is not offered');
  await inList(desk, others, 'P4').click();
  await inList(desk, others, 'P6').click();
  await desk.getByRole('region', { name: 'Now' }).getByText('Table 3: P2 – P4').waitFor();
  await check(desk, 'floor repair-phone');
  await confirm(desk, 'Post new pairings');
  assert.is(spelled(await event.round()), '1:13 2:57 3:26 4:48');
});

test('a latecomer brings the offer, and a stale proposal cannot be posted', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event, 'phone');
  await event.send({ type: 'addGuests', names: ['Nine'] });
  await offer(desk).getByText('Without a table: Nine.').waitFor();
  await check(desk, 'floor offer phone');
  await tap(desk, 'Leave as is');
  await offer(desk).waitFor({ state: 'detached' });

  await event.send({ type: 'dropParticipant', participant: '8' });
  await desk.reload();
  await offer(desk).getByText('Dropped but still at a table: P8.', { exact: true }).waitFor();
  await tap(desk, 'Preview new pairings');
  await desk.getByText('Out of this round: P8.').waitFor();
  await event.send({ type: 'reinstateParticipant', participant: '8' });
  await desk.getByText('This preview is out of date').waitFor();
  assert.is(await desk.getByRole('button', { name: 'Post new pairings' }).count(), 0);
  await tap(desk, 'Refresh preview');
  await confirm(desk, 'Post new pairings');
  assert.equal((await event.round()).byes, ['9']);
});

test('the offer outlasts a reload, and moves a Match off a broken table', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event);
  await event.send({ type: 'addGuests', names: ['Nine'] });
  await event.send({ type: 'updateSettings', settings: { skippedTables: [2] } });
  await desk.reload();
  await offer(desk)
    .getByText('Nine. At a skipped table, or not at their fixed table: P5 and P7.')
    .waitFor();
  await tap(desk, 'Preview new pairings');
  await confirm(desk, 'Post new pairings');
  assert.is(spelled(await event.round()), '1:13 3:24 4:68 5:57');
});

test('paper takes one who has dropped since, and keeps an awarded Bye', async (context) => {
  const event = await context.tournament({ guests: 5, swissRounds: 3 });
  await event.playRound();
  await event.send({ type: 'assignOutcome', participant: '5', round: 2, outcome: 'bye' });
  await event.send({ type: 'dropParticipant', participant: '2' });
  const desk = await deskOf(context.device, event);
  await tap(desk, 'Enter from paper');
  await desk.locator('[role=combobox]:focus').waitFor();
  await desk.keyboard.type('p1\np2\n20\np3\np4\n20\n');
  await desk.getByText('Not paired (awarded a bye): P5.').waitFor();
  await tap(desk, 'Save round 2');
  await desk.getByText('Round 2 saved.').waitFor();
  const round = await event.round();
  assert.equal([spelled(round), round.byes], ['1:12 2:34', ['5']]);
});

test('a pod draws while one of it forfeits', async ({ tournament, device }) => {
  const event = await tournament({ guests: 4, tableSize: 4, ruleset: 'addendum' });
  await event.startRound(pairs('1234'));
  const desk = await deskOf(device, event, 'phone');
  await tap(desk, 'Table 1');
  await desk.getByText('Someone forfeits').click();
  await desk.getByLabel('P3 forfeits').check();
  await check(desk, 'floor pod');
  await confirm(desk, 'Draw');
  const points = async (id) => (await event.standingOf(id)).points;
  assert.equal([await points('2'), await points('3')], [1, 0]);
});

test('a paper Round takes the table numbers of the venue', async ({ tournament, device }) => {
  const event = await tournament({ guests: 4, firstTable: 7, skippedTables: [8] });
  const desk = await deskOf(device, event);
  await tap(desk, 'Pair round 1');
  await tap(desk, 'Enter from paper');
  await desk.getByRole('heading', { name: 'Table 7' }).waitFor();
  await desk.keyboard.type('p1\np2\n20\np3\n');
  await desk.getByRole('heading', { name: 'Table 9' }).waitFor();
  await desk.keyboard.type('p4\n20\n');
  await desk.getByRole('button', { name: 'Remove Table 9' }).waitFor();
  await tap(desk, 'Save round 1');
  await stepIs(desk, 'Ready for the next round');
  assert.is(spelled(await event.round()), '7:12 9:34');
});

test('the preview has assigned Byes, fixed and skipped tables, and says why', async (context) => {
  const event = await context.tournament({ guests: 6, swissRounds: 3 });
  await event.startRound(pairs('12', '34', '56'));
  await event.endRound();
  const desk = await deskOf(context.device, event);
  await openTab(desk, 'Settings');
  await desk.getByText('Table numbers and phones').click();
  await desk.getByLabel('First table number').fill('20');
  await desk.getByLabel('Tables to skip').pressSequentially('20 - 21;30');
  await check(desk, 'floor settings');
  await tap(desk, 'Save settings');
  await desk.getByText('Settings saved.').waitFor();

  await openTab(desk, 'Players');
  for (const [name, outcome] of [['P5', 'Bye'], ['P6', 'Loss'], ['P2']]) {
    await inList(desk, 'Players', name).click();
    await tap(desk, 'More options');
    if (outcome) await desk.getByRole('dialog').getByLabel('Round 2').selectOption(outcome);
    else await desk.getByLabel('Fixed table').fill('7');
    if (!outcome) await check(desk, 'floor player');
    await confirm(desk, outcome ? 'Close' : 'Save table');
  }
  await tap(desk, 'Pair round 2');
  await desk.getByText('Not paired (awarded a bye): P5.').waitFor();
  await desk.getByText('Not paired (assigned a loss): P6.').waitFor();
  await tap(desk, 'Why this pairing? Table 22');
  await desk.getByText(/P1: rank \d, 3 points/).waitFor();
  await desk.getByText('They have the same points and have not played each other.').waitFor();
  await check(desk, 'floor why');
  await tap(desk, 'Start round 2');
  await stepIs(desk, '2 tables outstanding');
  assert.is(spelled(await event.round()), '7:24 22:13');
});

test('every large Top cut can be chosen, and shows its tables and Byes', async (context) => {
  const pods = { ruleset: 'addendum', tableSize: 4 };
  for (const [rules, cuts] of [
    [
      {},
      [
        [16, 8, 0],
        [64, 32, 0],
        [32, 16, 0],
      ],
    ],
    [
      pods,
      [
        [7, 1, 3],
        [13, 3, 1],
        [16, 4, 0],
        [40, 8, 8],
        [10, 2, 2],
      ],
    ],
  ]) {
    const event = await context.tournament({ ...rules, guests: 64, swissRounds: 1, cutSize: 4 });
    await event.playRound();
    await event.send({ type: 'pairRound' });
    const desk = await deskOf(context.device, event, 'phone');
    for (const [size, tables, byes] of cuts) {
      await tap(desk, 'Change rounds and top cut');
      await desk.getByLabel('Top cut', { exact: true }).selectOption(`Top ${size}`);
      await confirm(desk, 'Save');
      await desk.getByRole('button', { name: `Start the Top ${size}` }).waitFor();
      assert.is(await inList(desk, 'Preview', 'Why this pairing?').count(), tables);
      assert.is(await desk.getByText('Advances without playing').count(), byes);
    }
    await inList(desk, 'Preview', 'Why this pairing?').first().click();
    await check(desk, `floor cut-${cuts.length}`);
  }
});

test.run();
