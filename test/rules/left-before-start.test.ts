import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { brackets, finalPlaces, listedIn } from '../../engine/index.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const PLANS = [
  { system: 'swiss' },
  { system: 'single-elimination' },
  { system: 'double-elimination' },
  { system: 'round-robin' },
  { phases: [{ system: 'round-robin', pools: { groups: 2 } }] },
];

/** The penalty keeps the player on the list, where any other Drop before Round 1 removes them. */
const leaveWithPenalty = (event, participant) =>
  event
    .send('issuePenalty', { participant, infraction: 'Tardiness', penalty: 'warning' })
    .send('drop', { from: participant });

function playOut(event) {
  const { rounds } = event.playToTheEnd().view;
  return rounds.map(({ matches, byes }) => [matches.map(({ seats }) => seats), byes]);
}

for (const plan of PLANS) {
  test(`${JSON.stringify(plan)} is played as if the leaver had been removed`, () => {
    for (const size of [8, 9]) {
      const left = leaveWithPenalty(new Rehearsal(size, { judging: true, ...plan }), '1');
      const removed = new Rehearsal(size, plan).drop('1');
      const [rounds, expected] = [playOut(left), playOut(removed)];
      // Swiss draws its pairings by lot.
      if (plan.system !== 'swiss') assert.equal(rounds, expected);
      assert.is(rounds.length, expected.length);
      assert.not(rounds.flat(3).includes('1'));
      assert.not(left.standings.some(({ id }) => id === '1'));
      assert.is(left.state.penalties.length, 1);
    }
  });
}

test('a bracket in preview is seeded again when somebody leaves, and when they are back', () => {
  const event = new Rehearsal(5, { system: 'single-elimination' }).send('pairRound');
  const { preview } = leaveWithPenalty(event, '1').desk;
  assert.equal([listedIn(preview), preview.byes], [['2', '5', '3', '4'], []]);
  assert.ok(
    event.send('reinstateParticipant', { participant: '1' }).desk.preview.byes.includes('1'),
  );
});

test('a drafter who leaves after the seating is not in the bracket', () => {
  const event = new Rehearsal(5, { phases: [{ system: 'single-elimination', pools: 'draft' }] });
  leaveWithPenalty(event.send('pairRound').send('postPools'), '1').start();
  assert.equal([listedIn(event.round).sort(), event.round.byes], [['2', '3', '4', '5'], []]);
});

test('a seated draft that only one player is left in says so', () => {
  for (const leave of [leaveWithPenalty, (event, id) => event.drop(id)]) {
    const event = new Rehearsal(2, { phases: [{ system: 'single-elimination', pools: 'draft' }] });
    leave(event.send('pairRound').send('postPools'), '1');
    assert.is(event.attempt('pairRound'), 'too-few-participants');
  }
});

test('a leaver who is reinstated after the start does not change the schedule', () => {
  const event = leaveWithPenalty(new Rehearsal(4, { system: 'round-robin' }), '1').play();
  event.send('reinstateParticipant', { participant: '1' });
  assert.equal(playOut(event), playOut(new Rehearsal(4, { system: 'round-robin' }).drop('1')));
});

for (const pools of [undefined, 'draft']) {
  test(`a Drop in Round 1 keeps its seed when that is taken back (pools: ${pools})`, () => {
    const event = new Rehearsal(8, { phases: [{ system: 'single-elimination', pools }] });
    if (pools) event.send('pairRound').send('postPools');
    const { rounds } = event.start().drop('1').report().view;
    assert.equal(event.takeBack().start().view.rounds, rounds);
  });
}

test('a leaver has no place in an event that is cancelled before Round 1', () => {
  const event = leaveWithPenalty(new Rehearsal(3), '1').send('cancelTournament');
  assert.equal(
    finalPlaces(event.record)
      .map(({ id }) => id)
      .sort(),
    ['2', '3'],
  );
});

test("a Division's only player still wins its bracket", () => {
  const event = new Rehearsal(5, { system: 'single-elimination', divisions: ['Young', 'Old'] });
  event.send('setDivision', { participants: ['1'], division: 'Young' });
  event.send('setDivision', { participants: ['2', '3', '4', '5'], division: 'Old' }).start();
  const { division, champion } = brackets(event.record)[0];
  assert.equal([division, champion], ['Young', '1']);
});

test.run();
