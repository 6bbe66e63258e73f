import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Results');
const report = (wins, draws?) => ({ type: 'reportResult', round: 1, wins, draws });
const set = (wins, more?) => ({ type: 'setResult', round: 1, table: 1, wins, ...more });

/** Round 1 is running, with Ann and Ben at table 1. */
async function atTableOne({ tournament }, settings?) {
  const event = await tournament({ guests: ['Ann', 'Ben', 'Cy', 'Di'], ...settings });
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

test('the reporter may amend until the other confirms', async (context) => {
  const { match, ann, ben } = await atTableOne(context);
  await ann.send(report([2, 0]));
  await ann.send(report([2, 1]));
  assert.is((await match()).status, 'reported');
  await ben.send(report([2, 1], 0));
  assert.is((await match()).status, 'confirmed');

  await ann.send(report([2, 0]));
  const { status, wins } = await match();
  assert.equal([status, wins], ['disputed', [2, 1]]);
});

test('an answer to a report that has been amended or cleared is refused', async (context) => {
  const { event, match, ann, ben } = await atTableOne(context);
  const confirming = (wins) => ({ ...report(wins), seen: { wins, draws: 0 } });
  await ann.send(report([2, 0]));
  await ann.send(report([2, 1]));
  await ben.refused(confirming([2, 0]), 'report-changed');
  await ben.refused({ type: 'disputeResult', round: 1, seen: { wins: [2, 0] } }, 'report-changed');
  await ben.send(confirming([2, 1]));
  assert.is((await match()).status, 'confirmed');

  await event.send({ type: 'clearResult', round: 1, table: 1 });
  await ben.refused(confirming([2, 1]), 'report-changed');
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

test('a dispute needs no other score, and its author can take it back', async (context) => {
  const { match, ann, ben } = await atTableOne(context);
  const dispute = { type: 'disputeResult', round: 1 };
  await ben.refused(dispute, 'nothing-to-dispute');
  await ann.send(report([2, 0]));
  await ann.refused(dispute, 'nothing-to-dispute');
  await ben.send(dispute);
  assert.is((await match()).status, 'disputed');
  await ben.send(report([2, 0]));
  assert.is((await match()).status, 'confirmed');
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

test('best of one takes one Game', async (context) => {
  const { ann } = await atTableOne(context, { bestOf: 1 });
  await ann.refused(report([2, 0]), 'impossible-score');
  await ann.refused(report([1, 1]), 'impossible-score');
  await ann.send(report([1, 0]));
});

test("nobody reports another's table, or makes the other forfeit", async (context) => {
  const { ann } = await atTableOne(context);
  await ann.refused({ ...report([2, 0]), table: 2 }, 'not-your-table');
  await ann.refused({ ...report([0, 0]), forfeits: ['2'] }, 'invalid-input');
  await ann.refused(set([2, 0]), 'sign-in-needed');
});

test('a report that arrives late never lands on the next Round', async (context) => {
  const { event, ann } = await atTableOne(context);
  await event.endRound();
  await ann.refused(report([0, 2]), 'no-running-round');
  await event.startRound();
  await ann.refused(report([0, 2]), 'round-not-current');
});

test('a correction moves the standings and no pairing, even after the end', async (context) => {
  const { event } = await atTableOne(context, { swissRounds: 2 });
  await event.endRound(['1']);
  await event.playRound(['1', '2']);
  const before = await event.view();
  await event.send(set([0, 2]));

  const after = await event.view();
  assert.equal([after.status, after.rounds[1]], ['finished', before.rounds[1]]);
  assert.is((await event.standingOf('2')).points, 6);
});

test('a correction under an open preview is pointed out', async (context) => {
  const { event } = await atTableOne(context);
  await event.endRound(['1']);
  await event.send({ type: 'pairRound' });
  await event.send(set([0, 2]));
  assert.is((await event.preview()).resultsChanged, true);
});

test('an Organizer gives a double loss, and clears a Result', async (context) => {
  const { event, match } = await atTableOne(context);
  await event.send(set([0, 0], { forfeits: ['1', '2'] }));
  assert.is((await event.standingOf('2')).losses, 1);
  await event.send({ type: 'clearResult', round: 1, table: 1 });
  assert.equal(await match(), { id: 1, table: 1, seats: ['1', '2'] });
});

test.run();
