import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Rehearsal, underWay } from '../support/rehearsal.ts';

test('somebody who has played is dropped, not removed', () => {
  const event = new Rehearsal(4);
  event.send('removeParticipant', { participant: '4' });
  assert.equal(
    event.view.participants.map(({ name }) => name),
    ['P1', 'P2', 'P3'],
  );
  event.start();
  event.refused('removeParticipant', { participant: '1' }, 'has-played');
});

test('a Drop in a Swiss Round leaves the Match to be reported', () => {
  const event = new Rehearsal(2, { swissRounds: 2 }).start();
  event.drop('1');
  event.refused('endRound', {}, 'results-missing');
  event.send('reportResult', { from: '1', round: 1, wins: [1, 1] });
  assert.is(event.pointsOf('1'), 1);
});

test('an undone Drop keeps the history; the missed Round gives nothing', () => {
  const event = new Rehearsal(8, { swissRounds: 3 }).start().end(['1']);
  event.drop('1');
  event.start().end();
  event.send('reinstateParticipant', { participant: '1' });

  const { points, wins, losses } = event.standingOf('1');
  assert.equal([points, wins, losses], [3, 1, 0]);
  assert.ok(event.start().paired.includes('1'));
});

test('a latecomer has no points and no losses, and is paired next', () => {
  const event = new Rehearsal(7, { swissRounds: 3 }).start().end().start();
  const late = event.add();
  event.end();

  const { points, losses } = event.standingOf(late);
  assert.equal([points, losses], [0, 0]);
  assert.ok(event.start().paired.includes(late));
});

test('somebody sat out misses that one Round', () => {
  const event = new Rehearsal(4);
  event.send('sitOut', { participant: '2', out: true });
  event.start().end();
  assert.not([...event.paired, ...event.round.byes].includes('2'));
  assert.ok(event.start().paired.includes('2'));
});

test('a Round taken back keeps the Results of those who have dropped', () => {
  const event = underWay();
  event.drop('3');
  event.noShow('8');
  const before = event.round;
  event.send('takeBackRound', { results: 2 });
  assert.equal(event.start().round, before);

  event.drop('7');
  event.send('takeBackRound', { results: 2 });
  assert.equal(event.preview.stale, { gone: ['7'], missing: [] });
  event.send('repairPreview');
  const reported = ({ matches }) =>
    matches.flatMap(({ seats, wins }) => (wins ? [seats, wins] : []));
  assert.equal(reported(event.start().round), reported(before));
});

test.run();
