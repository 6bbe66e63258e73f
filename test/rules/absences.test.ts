import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FEE, Rehearsal, underWay } from '../support/rehearsal.ts';
import { pairs, spelled } from '../support/tables.ts';

test('a pod plays on without its no-show', () => {
  const event = new Rehearsal(4, { ruleset: 'topdeck', tableSize: 4 }).start(pairs('1234'));
  event.noShow('2');
  assert.equal(event.round.matches, [
    { id: 1, table: 1, seats: ['1', '3', '4'], vacancies: [{ participant: '2', seat: 1 }] },
  ]);
  assert.is(event.winsAndLossesOf('2'), '0-1');
});

test('a no-show does not overwrite a reported Result', () => {
  const event = new Rehearsal(2).start().win();
  event.refused('markNoShow', { round: 1, participant: '1' }, 'table-is-reported');
});

test('Byes awarded in advance leave the others to be paired', () => {
  for (const [awarded, matches, byes] of [
    [['1'], 2, 1],
    [['1', '2', '3', '4'], 0, 5],
  ]) {
    const event = new Rehearsal(5);
    for (const id of awarded) event.assign(id, 1, 'bye');
    const round = event.start().round;
    assert.equal([round.matches.length, round.byes.length], [matches, byes]);
    assert.is(event.winsAndLossesOf('1'), '1-0');

    event.send('takeBackRound');
    assert.equal(event.start().round, round, 'also after taking the Round back');
  }
});

test('a latecomer is given losses, in a Round gone or to come', () => {
  const event = new Rehearsal(4, { swissRounds: 3 }).start().end();
  event.add();
  event.assign('5', 1, 'loss');
  event.assign('5', 2, 'loss');
  assert.is(event.winsAndLossesOf('5'), '0-1');
  assert.equal(event.start().round.losses, ['5']);

  event.assign('5', 1, null);
  assert.is(event.winsAndLossesOf('5'), '0-1');
  event.refused('assignOutcome', { participant: '1', round: 1, outcome: 'bye' }, 'has-match');
  event.refused('assignOutcome', { participant: '5', round: 4, outcome: 'bye' }, 'swiss-only');
});

test('a Bye that was given waits unseen while its Round is no Swiss Round', () => {
  const event = new Rehearsal(3, { swissRounds: 2 });
  event.assign('3', 1, 'bye');
  event.send('updateSettings', { settings: { system: 'single-elimination', swissRounds: null } });
  assert.equal(event.desk.assigned, []);

  event.send('pairRound').send('editPreview', { matches: [{ seats: ['1', '2'] }], byes: ['3'] });
  const { rounds } = event.send('startRound').report().view;
  assert.equal(event.takeBack().send('startRound').view.rounds, rounds);
  assert.equal(event.takeBack().send('discardPreview').start().view.rounds, rounds);

  event.takeBack().send('updateSettings', { settings: { system: 'swiss' } });
  assert.equal(event.desk.assigned, [{ participant: '3', round: 1, outcome: 'bye' }]);
});

test('a no-show who turns up has the Match back, and one who stays away loses', () => {
  const event = underWay();
  const before = event.view;
  for (const participant of '57') event.noShow(participant);
  event.letPlay('7');
  const { wins, forfeits } = event.round.matches[1];
  assert.equal([wins, forfeits], [[0, 2], ['5']]);
  event.letPlay('5');
  assert.equal({ ...event.view, version: 0 }, { ...before, version: 0 });
});

test('a sitter is offered a Seat in a pod, and a no-show gets their own', () => {
  const event = new Rehearsal(9, { ruleset: 'topdeck', tableSize: 4, ...FEE });
  event.pay([...'12345678']);
  event.send('sitOut', { participant: '8', out: true });
  event.start(pairs('1234', '567'));
  event.refused('letPlay', { round: 1, participant: '9' }, 'not-paid');
  event.letPlay('8');
  event.send('applyRepair');
  event.noShow('2');
  event.letPlay('2');
  const { round } = event;
  assert.equal([spelled(round), round.losses], ['1:1234 2:5678', undefined]);

  event.send('setResult', { round: 1, table: 1, wins: [1, 0, 0, 0], forfeits: ['2'] });
  event.refused('letPlay', { round: 1, participant: '2' }, 'table-is-reported');
});

test('a disqualification loses the open Match', () => {
  const event = underWay();
  event.send('disqualify', { participant: '5', disqualified: true });
  assert.equal(event.round.matches[1].wins, [0, 2]);
  assert.is(event.standingOf('5').rank, 8);
  event.letPlay('5');
  assert.equal(event.view.participants[4], { id: '5', name: 'P5' });
});

test('Byes and losses given in advance count in a Round from paper', () => {
  const event = new Rehearsal(5, { swissRounds: 2 });
  for (const id of '135') event.assign(id, 1, 'bye');
  event.assign('4', 1, 'loss');
  const matches = [{ seats: ['1', '2'], wins: [0, 2] }];
  event.send('enterRound', { matches, byes: ['5'] });
  const { byes, losses } = event.round;
  assert.equal([byes, losses], [['5', '3'], ['4']], 'what was played on paper comes first');
});

test.run();
