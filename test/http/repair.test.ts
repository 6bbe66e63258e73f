import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';
import { inRoundTwo, spelled } from '../support/tables.ts';

const test = stories('Repairing a running Round');
const PROPOSE = { type: 'proposeRepair', round: 2 };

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
  await event.send(PROPOSE);
  assert.equal((await repair()).moved.sort(), ['5', '6', '7', '8']);
  assert.equal((await event.view()).rounds[1], before.rounds[1], 'a proposal is not posted');

  await event.send({ type: 'applyRepair' });
  const { rounds, clock } = await event.view();
  assert.match(spelled(rounds[1]), /^1:13 (2:58 3:24 4:67|2:67 3:24 4:58)$/);
  assert.equal([rounds[1].matches[0], clock], [before.rounds[1].matches[0], before.clock]);
});

test('a Result that comes in meanwhile is never paired away', async (context) => {
  const { event, repair } = await underWay(context);
  await event.send(PROPOSE);
  await event.send({ type: 'swapInRepair', participants: ['4', '6'] });
  await (await event.asGuest('2')).send({ type: 'reportResult', round: 2, wins: [2, 0] });
  assert.is((await repair()).stale, true);
  await event.refused({ type: 'applyRepair' }, 'repair-stale');
  await event.send({ type: 'discardRepair' });
  await event.refused({ type: 'applyRepair' }, 'no-repair');
});

test.run();
