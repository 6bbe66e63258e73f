import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { confirm, deskOf, openTab, tap } from './desk-support.ts';
import { inList, inRoundTwo, offer, pairs, spelled } from '../support/tables.ts';

const test = browserStories('Those who are not at their table');

const notPlaying = (desk) => desk.getByRole('region', { name: 'Not playing this round' });

test('of two no-shows at a table, one turns up after all', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event, 'phone');
  await tap(desk, 'Table 2');
  await check(desk, 'floor no-show-phone');
  await confirm(desk, 'No-show: P5');
  await tap(desk, 'Change result of table 2');
  await confirm(desk, 'No-show: P7');
  assert.equal((await event.round()).matches[1].forfeits, ['5', '7']);

  await tap(desk, 'Change result of table 2');
  await confirm(desk, 'P5 is here after all');
  const { participants, rounds } = await event.view();
  const { wins, forfeits } = rounds[1].matches[1];
  assert.equal([wins, forfeits], [[2, 0], ['7']]);
  assert.equal(
    participants.filter(({ dropped }) => dropped).map(({ id }) => id),
    ['7'],
  );
});

test('a no-show from a pod gets a Seat back', async ({ tournament, device }) => {
  const event = await tournament({ guests: 8, tableSize: 4, ruleset: 'addendum' });
  await event.startRound(pairs('1234', '5678'));
  await event.send({ type: 'markNoShow', round: 1, participant: '2' });
  const desk = await deskOf(device, event);
  await openTab(desk, 'Players');
  await inList(desk, 'Players', 'P2').click();
  await confirm(desk, 'P2 is here after all');
  const round = await event.round();
  assert.equal([spelled(round), round.losses ?? []], ['1:1234 2:5678', []]);
});

test('a no-show in a pod of the cut is marked, and undone', async ({ tournament, device }) => {
  const pods = { tableSize: 4, ruleset: 'addendum', swissRounds: 1, cutSize: 4 };
  const event = await tournament({ guests: 8, ...pods });
  await event.playRound();
  const [absent] = (await event.startRound()).paired;
  const desk = await deskOf(device, event);
  await tap(desk, 'Table 1');
  await confirm(desk, `No-show: P${absent}`);
  await notPlaying(desk).waitFor();
  await check(desk, 'floor no-show-cut');
  await tap(notPlaying(desk), `Add to round: P${absent}`);
  await notPlaying(desk).waitFor({ state: 'detached' });
  assert.not((await event.view()).participants.some(({ dropped }) => dropped));
});

test("a latecomer and a no-show's opponent are offered each other, in either order", async ({
  tournament,
  device,
}) => {
  for (const isLateFirst of [true, false]) {
    const event = await tournament({ guests: 4, swissRounds: 3 });
    await event.startRound(pairs('12', '34'));
    const noShow = { type: 'markNoShow', round: 1, participant: '4' };
    if (!isLateFirst) await event.send(noShow);
    await event.send({ type: 'addGuests', names: ['P5'] });
    if (isLateFirst) {
      await event.send({ type: 'proposeRepair', round: 1 });
      await event.send({ type: 'applyRepair' });
      await event.send(noShow);
    }
    const desk = await deskOf(device, event, 'phone');
    await offer(desk).waitFor();
    await check(desk, `floor idle-${isLateFirst}`);
    await tap(offer(desk), isLateFirst ? 'Pair them together' : 'Seat P5 now');
    await desk.getByText('1 no-show win is replaced by a match: P3.').waitFor();
    await check(desk, `floor free-win-${isLateFirst}`);
    await confirm(desk, 'Post new pairings');
    const { matches, byes, losses } = await event.round();
    assert.equal([matches[1].seats.toSorted(), byes, losses], [['3', '5'], [], ['4']]);
  }
});

test('a no-show is undone with one tap', async (context) => {
  const event = await inRoundTwo(context);
  await event.send({ type: 'markNoShow', round: 2, participant: '5' });
  const desk = await deskOf(context.device, event, 'phone');
  await check(desk, 'floor not-playing');
  await tap(notPlaying(desk), 'Add to round: P5');
  await notPlaying(desk).waitFor({ state: 'detached' });
  const { participants, rounds } = await event.view();
  assert.is(rounds[1].matches[1].wins, undefined);
  assert.not(participants.some(({ dropped }) => dropped));
});

test('those who sit out and turn up are seated, one after the other', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4, swissRounds: 2 });
  for (const participant of '34') await event.send({ type: 'sitOut', participant, out: true });
  const desk = await deskOf(device, event);
  await event.startRound();
  await notPlaying(desk).getByText('P4').waitFor();
  assert.is(await offer(desk).count(), 0, 'sitting out calls for no repair');

  await tap(desk, 'Add to round: P3');
  await confirm(desk, 'Post new pairings');
  assert.equal((await event.round()).byes, ['3']);

  await openTab(desk, 'Players');
  await inList(desk, 'Players', 'P4').click();
  await tap(desk, 'Add to round 1');
  await confirm(desk, 'Post new pairings');
  assert.is(spelled(await event.round()), '1:12 2:34');
});

test('a desk that is opened after a latecomer was added offers the repair', async (context) => {
  const event = await inRoundTwo(context);
  await event.send({ type: 'addGuests', names: ['Nine'] });
  await offer(await deskOf(context.device, event))
    .getByText('Without a table: Nine.')
    .waitFor();
});

test('a repair keeps the table of somebody who has dropped and still plays', async (context) => {
  const event = await inRoundTwo(context);
  await event.send({ type: 'dropParticipant', participant: '8' });
  await event.send({ type: 'addGuests', names: ['Nine'] });
  const desk = await deskOf(context.device, event, 'phone');
  await tap(desk, 'Preview new pairings');
  await desk.getByText('Out of this round: P8.').waitFor();
  await desk.getByLabel('Keep table 4').check();
  await desk.getByText('Out of this round: P8.').waitFor({ state: 'detached' });
  await check(desk, 'floor keep');
  await confirm(desk, 'Post new pairings');
  const round = await event.round();
  assert.equal([spelled(round), round.byes], ['1:13 2:57 3:24 4:68', ['9']]);
});

test.run();
