import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';
import { inRoundTwo, pairs, spelled } from '../support/tables.ts';

const test = stories('Repairing a running Round');
const propose = (more?) => ({ type: 'proposeRepair', round: 2, ...more });

/** In Round 2, of which table 1 has finished. */
async function underWay(context) {
  const event = await inRoundTwo(context);
  await event.send({ type: 'setResult', round: 2, table: 1, wins: [2, 1] });
  return { event, repair: async () => (await event.read('/desk')).repair };
}

test('a reversed Result swaps its two players, and nothing else moves', async (context) => {
  const { event, repair } = await underWay(context);
  const before = await event.view();
  await event.send({ type: 'setResult', round: 1, table: 4, wins: [0, 2] });
  assert.equal((await event.read('/desk')).corrected, ['7', '8']);
  await event.send(propose());
  assert.equal((await repair()).moved.sort(), ['5', '6', '7', '8']);
  assert.equal((await event.view()).rounds[1], before.rounds[1], 'a proposal is not posted');

  await event.send({ type: 'applyRepair' });
  const { rounds, clock } = await event.view();
  assert.match(spelled(rounds[1]), /^1:13 (2:58 3:24 4:67|2:67 3:24 4:58)$/);
  assert.equal([rounds[1].matches[0], clock], [before.rounds[1].matches[0], before.clock]);
});

test('a correction that no swap would mend moves nobody', async (context) => {
  const { event, repair } = await underWay(context);
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [0, 2] });
  await event.send(propose());
  assert.equal((await repair()).moved, [], 'the other of the two has played already');
});

test('a forgotten player takes the Bye, and a second one plays them', async (context) => {
  const { event } = await underWay(context);
  for (const name of ['Nine', 'Ten']) {
    await event.send({ type: 'addGuests', names: [name] });
    await event.send(propose());
    await event.send({ type: 'applyRepair' });
    assert.equal((await event.round()).byes, name === 'Nine' ? ['9'] : []);
  }
  assert.is(spelled(await event.round()), '1:13 2:57 3:24 4:68 5:109');
});

test('two who should have dropped leave their opponents to each other', async (context) => {
  const { event } = await underWay(context);
  for (const participant of ['1', '2', '6'])
    await event.send({ type: 'dropParticipant', participant });
  await event.send(propose());
  await event.send({ type: 'applyRepair' });
  assert.match(spelled(await event.round()), /^1:13 2:57 [34]:48$/);
});

test('the Organizer edits the proposal, but never a reported table', async (context) => {
  const { event } = await underWay(context);
  await event.refused(propose({ tables: [1] }), 'table-is-reported');
  await event.send(propose());
  await event.refused({ type: 'swapInRepair', participants: ['1', '2'] }, 'table-is-reported');
  await event.send({ type: 'swapInRepair', participants: ['4', '6'] });
  await event.send({ type: 'applyRepair' });
  assert.is(spelled(await event.round()), '1:13 2:57 3:26 4:48');
});

test('a Result that comes in meanwhile is never paired away', async (context) => {
  const { event, repair } = await underWay(context);
  await event.send(propose());
  await event.send({ type: 'swapInRepair', participants: ['4', '6'] });
  await (await event.asGuest('2')).send({ type: 'reportResult', round: 2, wins: [2, 0] });
  assert.is((await repair()).stale, true);
  await event.refused({ type: 'applyRepair' }, 'repair-stale');
  await event.send({ type: 'discardRepair' });
  await event.refused({ type: 'applyRepair' }, 'no-repair');
});

test('a report for the old Match does not land on the new one', async (context) => {
  const { event } = await underWay(context);
  await event.send(propose());
  await event.send({ type: 'swapInRepair', participants: ['4', '6'] });
  await event.send({ type: 'applyRepair' });
  const late = { type: 'reportResult', round: 2, seats: ['2', '4'], wins: [2, 0] };
  await (await event.asGuest('2')).refused(late, 'match-changed');
});

test('a forgotten player joins the smaller pod', async ({ tournament }) => {
  const event = await tournament({ ruleset: 'topdeck', tableSize: 4, guests: 7 });
  await event.startRound(pairs('1234', '567'));
  await event.send({ type: 'addGuests', names: ['Eight'] });
  await event.send(propose({ round: 1 }));
  await event.send({ type: 'applyRepair' });
  assert.is(spelled(await event.round()), '1:1234 2:5678');
});

test('a pod keeps its Seats when somebody joins it', async ({ tournament }) => {
  const event = await tournament({ ruleset: 'topdeck', tableSize: 4, guests: 7, swissRounds: 2 });
  await event.playRound();
  await event.startRound(pairs('1234', '756'));
  await event.send({ type: 'addGuests', names: ['Eight'] });
  await event.send(propose());
  await event.send({ type: 'applyRepair' });
  assert.equal((await event.round()).matches[1].seats, [...'7568']);
});

test('a Match leaves a table that breaks, with its players and its extra time', async (context) => {
  const { event, repair } = await underWay(context);
  await event.send({ type: 'extendTable', round: 2, table: 2, ms: 60_000 });
  await event.send({ type: 'fixTable', participant: '6', table: 4 });
  await event.send({ type: 'updateSettings', settings: { skippedTables: [1, 2, 4] } });
  await event.send(propose());
  assert.equal((await repair()).moved, ['5', '7'], 'not a reported table, nor a fixed one');
  await event.send({ type: 'applyRepair' });
  const { rounds, extensions } = await event.view();
  assert.is(spelled(rounds[1]), '1:13 3:24 4:68 5:57');
  assert.equal([rounds[1].matches[3].seats, extensions], [['5', '7'], { 5: 60_000 }]);
});

test('a Result from a table that was about to move is kept', async (context) => {
  const { event } = await underWay(context);
  await event.send({ type: 'updateSettings', settings: { skippedTables: [2] } });
  await event.send(propose());
  await event.send({ type: 'setResult', round: 2, table: 2, wins: [2, 0] });
  await event.refused({ type: 'applyRepair' }, 'repair-stale');
});

test('a repair leaves a Bye to one who has dropped, and a sitter out', async ({ tournament }) => {
  const event = await tournament({ guests: 6, swissRounds: 3 });
  await event.send({ type: 'sitOut', participant: '6', out: true });
  await event.startRound(pairs('12', '34'), ['5']);
  await event.send({ type: 'sitOut', participant: '6', out: true });
  await event.send({ type: 'dropParticipant', participant: '5' });
  await event.send({ type: 'addGuests', names: ['Seven', 'Eight'] });
  await event.send(propose({ round: 1 }));
  await event.send({ type: 'applyRepair' });
  const round = await event.round();
  assert.equal([spelled(round), round.byes], ['1:12 2:34 3:78', ['5']]);
});

test('a Round taken back keeps the Results of those who have dropped', async (context) => {
  const { event } = await underWay(context);
  await event.send({ type: 'dropParticipant', participant: '3' });
  await event.send({ type: 'markNoShow', round: 2, participant: '8' });
  const before = await event.round();
  await event.send({ type: 'takeBackRound', results: 2 });
  assert.equal(await event.startRound(), before);

  await event.send({ type: 'dropParticipant', participant: '7' });
  await event.send({ type: 'takeBackRound', results: 2 });
  assert.equal((await event.preview()).stale, { gone: ['7'], missing: [] });
  await event.send({ type: 'repairPreview' });
  const reported = ({ matches }) =>
    matches.flatMap(({ seats, wins }) => (wins ? [seats, wins] : []));
  assert.equal(reported(await event.startRound()), reported(before));
});

test('a table is kept for one who has dropped but plays on', async (context) => {
  const { event, repair } = await underWay(context);
  await event.send({ type: 'dropParticipant', participant: '5' });
  await event.send({ type: 'addGuests', names: ['Nine', 'Ten'] });
  await event.refused(propose({ keep: [7] }), 'unknown-table');
  await event.refused(propose({ keep: [2], tables: [2] }), 'invalid-input');
  await event.send(propose({ keep: [2] }));
  await event.send({ type: 'swapInRepair', participants: ['4', '6'] });
  assert.equal([(await repair()).keep, (await repair()).stale], [[2], false]);
  await event.send({ type: 'applyRepair' });
  assert.is(spelled(await event.round()), '1:13 2:57 3:26 4:48 5:109');
});

test('later repairs keep that table too, and that of one who dropped by phone', async (context) => {
  const { event, repair } = await underWay(context);
  await event.send({ type: 'dropParticipant', participant: '5' });
  await event.send(propose({ keep: [2] }));
  await event.send({ type: 'applyRepair' });
  await (await event.asGuest('2')).send({ type: 'drop' });
  await event.send(propose());
  assert.equal([(await repair()).keep, (await repair()).moved], [[2, 3], []]);
  await event.send(propose({ keep: [] }));
  assert.equal((await repair()).moved.sort(), [...'2457']);
});

test('a table fixed during a Round changes places with the Match at it', async (context) => {
  const { event, repair } = await underWay(context);
  await event.send({ type: 'fixTable', participant: '8', table: 1 });
  await event.send(propose());
  assert.equal((await repair()).moved, [], 'table 1 has a Result');
  await event.send({ type: 'fixTable', participant: '8', table: 2 });
  await event.send(propose());
  await event.send({ type: 'applyRepair' });
  assert.is(spelled(await event.round()), '1:13 2:68 3:24 4:57');
});

test('a disqualification loses the open Match', async (context) => {
  const { event } = await underWay(context);
  await event.send({ type: 'disqualify', participant: '5', disqualified: true });
  assert.equal((await event.round()).matches[1].wins, [0, 2]);
  assert.is((await event.standingOf('5')).rank, 8);
  await event.send({ type: 'letPlay', round: 2, participant: '5' });
  assert.equal((await event.view()).participants[4], { id: '5', name: 'P5' });
});

test('a Round taken back starts again at the tables that it had', async (context) => {
  const { event } = await underWay(context);
  for (const participant of '57') await event.send({ type: 'dropParticipant', participant });
  await event.send(propose());
  await event.send({ type: 'applyRepair' });
  await event.send({ type: 'takeBackRound', results: 1 });
  assert.is(spelled(await event.preview()), '1:13 3:24 4:68');
  assert.is(spelled(await event.startRound()), '1:13 3:24 4:68');

  await event.send({ type: 'takeBackRound', results: 1 });
  await event.send({ type: 'updateSettings', settings: { firstTable: 3 } });
  assert.is(spelled(await event.startRound()), '3:13 4:24 5:68', 'unless they were renumbered');
});

test('a no-show who turns up has the Match back, and one who stays away loses', async (context) => {
  const { event } = await underWay(context);
  const before = await event.view();
  for (const participant of '57') await event.send({ type: 'markNoShow', round: 2, participant });
  await event.send({ type: 'letPlay', round: 2, participant: '7' });
  const { wins, forfeits } = (await event.round()).matches[1];
  assert.equal([wins, forfeits], [[0, 2], ['5']]);
  await event.send({ type: 'letPlay', round: 2, participant: '5' });
  assert.equal({ ...(await event.view()), version: 0 }, { ...before, version: 0 });
});

test('a sitter is offered a Seat in a pod, and a no-show gets their own', async ({
  tournament,
}) => {
  const fee = { amount: 500, currency: 'EUR' };
  const event = await tournament({ ruleset: 'topdeck', tableSize: 4, guests: 9, fee });
  await event.send({ type: 'setPaid', participants: [...'12345678'], paid: true });
  await event.send({ type: 'sitOut', participant: '8', out: true });
  await event.startRound(pairs('1234', '567'));
  await event.refused({ type: 'letPlay', round: 1, participant: '9' }, 'not-paid');
  await event.send({ type: 'letPlay', round: 1, participant: '8' });
  await event.send({ type: 'applyRepair' });
  await event.send({ type: 'markNoShow', round: 1, participant: '2' });
  await event.send({ type: 'letPlay', round: 1, participant: '2' });
  const round = await event.round();
  assert.equal([spelled(round), round.losses], ['1:1234 2:5678', undefined]);

  await event.send({ type: 'setResult', round: 1, table: 1, wins: [1, 0, 0, 0], forfeits: ['2'] });
  await event.refused({ type: 'letPlay', round: 1, participant: '2' }, 'table-is-reported');
});

test('Byes and losses given in advance count in a Round from paper', async ({ tournament }) => {
  const event = await tournament({ guests: 5, swissRounds: 2 });
  for (const [participant, outcome] of Object.entries({
    1: 'bye',
    3: 'bye',
    4: 'loss',
    5: 'bye',
  })) {
    await event.send({ type: 'assignOutcome', participant, round: 1, outcome });
  }
  const matches = [{ seats: ['1', '2'], wins: [0, 2] }];
  await event.send({ type: 'enterRound', matches, byes: ['5'] });
  const { byes, losses } = await event.round();
  assert.equal([byes, losses], [['5', '3'], ['4']], 'what was played on paper comes first');
});

test.run();
