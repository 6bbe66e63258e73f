import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Repairing a running Round');
const pairs = (...tables) => tables.map((seats) => [...seats]);
const spelled = ({ matches }) =>
  matches.map(({ table, seats }) => `${table}:${seats.toSorted().join('')}`).join(' ');
const propose = (more?) => ({ type: 'proposeRepair', round: 2, ...more });

/** The odd ids won Round 1. Round 2 runs as 1-3, 5-7, 2-4 and 6-8, and table 1 has finished. */
async function inRoundTwo({ tournament }) {
  const event = await tournament({ guests: 8, roundLengthMs: 3_000_000 });
  await event.startRound(pairs('12', '34', '56', '78'));
  await event.endRound();
  await event.startRound(pairs('13', '57', '24', '68'));
  await event.send({ type: 'setResult', round: 2, table: 1, wins: [2, 1] });
  return { event, repair: async () => (await event.read('/desk')).repair };
}

test('a reversed Result swaps its two players, and nothing else moves', async (context) => {
  const { event, repair } = await inRoundTwo(context);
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
  const { event, repair } = await inRoundTwo(context);
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [0, 2] });
  await event.send(propose());
  assert.equal((await repair()).moved, [], 'the other of the two has played already');
});

test('a forgotten player takes the Bye, and a second one plays them', async (context) => {
  const { event } = await inRoundTwo(context);
  for (const name of ['Nine', 'Ten']) {
    await event.send({ type: 'addGuests', names: [name] });
    await event.send(propose());
    await event.send({ type: 'applyRepair' });
    assert.equal((await event.round()).byes, name === 'Nine' ? ['9'] : []);
  }
  assert.is(spelled(await event.round()), '1:13 2:57 3:24 4:68 5:109');
});

test('two who should have dropped leave their opponents to each other', async (context) => {
  const { event } = await inRoundTwo(context);
  for (const participant of ['1', '2', '6'])
    await event.send({ type: 'dropParticipant', participant });
  await event.send(propose());
  await event.send({ type: 'applyRepair' });
  assert.match(spelled(await event.round()), /^1:13 2:57 [34]:48$/);
});

test('the Organizer edits the proposal, but never a reported table', async (context) => {
  const { event } = await inRoundTwo(context);
  await event.refused(propose({ tables: [1] }), 'table-is-reported');
  await event.send(propose());
  await event.refused({ type: 'swapInRepair', participants: ['1', '2'] }, 'table-is-reported');
  await event.send({ type: 'swapInRepair', participants: ['4', '6'] });
  await event.send({ type: 'applyRepair' });
  assert.is(spelled(await event.round()), '1:13 2:57 3:26 4:48');
});

test('a Result that comes in meanwhile is never paired away', async (context) => {
  const { event, repair } = await inRoundTwo(context);
  await event.send(propose());
  await event.send({ type: 'swapInRepair', participants: ['4', '6'] });
  await (await event.asGuest('2')).send({ type: 'reportResult', round: 2, wins: [2, 0] });
  assert.is((await repair()).stale, true);
  await event.refused({ type: 'applyRepair' }, 'repair-stale');
  await event.send({ type: 'discardRepair' });
  await event.refused({ type: 'applyRepair' }, 'no-repair');
});

test('a report for the old Match does not land on the new one', async (context) => {
  const { event } = await inRoundTwo(context);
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

test.run();
