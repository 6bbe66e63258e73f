import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Results');
const report = (wins, draws?) => ({ type: 'reportResult', round: 1, wins, draws });
const set = (wins, more?) => ({ type: 'setResult', round: 1, table: 1, wins, ...more });

/** Round 1 is running, with Ann and Ben at table 1. */
async function atTableOne({ tournament }) {
  const event = await tournament({ guests: ['Ann', 'Ben', 'Cy', 'Di'] });
  await event.startRound([
    ['1', '2'],
    ['3', '4'],
  ]);
  const match = async () => (await event.view()).rounds[0].matches[0];
  return { event, match, ann: await event.asGuest('1'), ben: await event.asGuest('2') };
}

test('a report counts at once, and an open Match for nobody', async (context) => {
  const { event, ann } = await atTableOne(context);
  await ann.send(report([2, 1]));
  const [first] = await event.read('/standings');
  assert.equal([first.name, first.points, first.tiebreakers.gw], ['Ann', 3, 2 / 3]);
  assert.is((await event.standingOf('3')).losses, 0);
});

test('another report is a dispute that holds the Round until it is settled', async (context) => {
  const { event, match, ann, ben } = await atTableOne(context);
  await ann.send(report([2, 0]));
  await ben.send(report([1, 2]));
  assert.equal((await match()).objection, { by: '2', result: { wins: [1, 2] } });
  assert.is((await event.standingOf('1')).points, 3, 'it counts for now');
  await ann.refused(report([2, 1]), 'result-is-disputed');
  await event.fillResults();
  await event.refused({ type: 'endRound' }, 'results-disputed');

  await event.send(set([1, 2]));
  await ann.refused(report([2, 0]), 'result-is-final');
  await event.send({ type: 'endRound' });
  const points = async (id) => (await event.standingOf(id)).points;
  assert.equal([await points('1'), await points('2')], [0, 3]);
});

test('best of three takes every real score and no other', async (context) => {
  const { event, ann } = await atTableOne(context);
  for (const [wins, draws, points] of [
    [[1, 0], 0, 3],
    [[1, 1], 1, 1],
    [[0, 0], 3, 1],
    [[1, 2], 1, 0],
  ]) {
    await ann.send(report(wins, draws));
    assert.is((await event.standingOf('1')).points, points);
  }
  const { message } = await ann.refused(report([3, 0]), 'impossible-score');
  assert.is(message, '3-0 is not possible in best of 3.');
  await event.refused(set([2, 2]), 'impossible-score');
  await event.refused(set([2, 0, 0]), 'result-per-seat');
  await event.refused(set([2, -1]), 'invalid-input');
  await event.refused(set([2, 0], { scores: [9, 1] }), 'scores-not-counted');
  await event.refused(set([0, 0], { forfeits: ['3'] }), 'not-at-table');
  await event.refused(set([2, 0], { table: 3 }), 'unknown-table');
});

test("nobody reports another's table, or makes the other forfeit", async (context) => {
  const { ann } = await atTableOne(context);
  await ann.refused({ ...report([2, 0]), table: 2 }, 'not-your-table');
  await ann.refused({ ...report([0, 0]), forfeits: ['2'] }, 'invalid-input');
  await ann.refused(set([2, 0]), 'sign-in-needed');
});

test.run();
