import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Rehearsal, underWay } from '../support/rehearsal.ts';
import { pairs, spelled } from '../support/tables.ts';

test('a correction that no swap would mend moves nobody', () => {
  const event = underWay();
  event.send('setResult', { round: 1, table: 1, wins: [0, 2] });
  event.propose();
  assert.equal(event.desk.repair.moved, [], 'the other of the two has played already');
});

test('a forgotten player takes the Bye, and a second one plays them', () => {
  const event = underWay();
  for (const name of ['Nine', 'Ten']) {
    event.send('addGuests', { names: [name] });
    event.repair();
    assert.equal(event.round.byes, name === 'Nine' ? ['9'] : []);
  }
  assert.is(spelled(event.round), '1:13 2:57 3:24 4:68 5:109');
});

test('two who should have dropped leave their opponents to each other', () => {
  const event = underWay();
  for (const participant of ['1', '2', '6']) event.drop(participant);
  event.repair();
  assert.match(spelled(event.round), /^1:13 2:57 [34]:48$/);
});

test('the Organizer edits the proposal, but never a reported table', () => {
  const event = underWay();
  event.refused('proposeRepair', { round: 2, tables: [1] }, 'table-is-reported');
  event.propose();
  event.refused('swapInRepair', { participants: ['1', '2'] }, 'table-is-reported');
  event.send('swapInRepair', { participants: ['4', '6'] });
  event.send('applyRepair');
  assert.is(spelled(event.round), '1:13 2:57 3:26 4:48');
});

test('a report for the old Match does not land on the new one', () => {
  const event = underWay();
  event.propose();
  event.send('swapInRepair', { participants: ['4', '6'] });
  event.send('applyRepair');
  const late = { from: '2', round: 2, seats: ['2', '4'], wins: [2, 0] };
  event.refused('reportResult', late, 'match-changed');
});

test('a forgotten player joins the smaller pod', () => {
  const event = new Rehearsal(7, { ruleset: 'topdeck', tableSize: 4 }).start(pairs('1234', '567'));
  event.add();
  event.repair();
  assert.is(spelled(event.round), '1:1234 2:5678');
});

test('a pod keeps its Seats when somebody joins it', () => {
  const event = new Rehearsal(7, { ruleset: 'topdeck', tableSize: 4, swissRounds: 2 })
    .start()
    .end()
    .start(pairs('1234', '756'));
  event.add();
  event.repair();
  assert.equal(event.round.matches[1].seats, [...'7568']);
});

test('a repair leaves a Bye to one who has dropped, and a sitter out', () => {
  const event = new Rehearsal(6, { swissRounds: 3 });
  event.send('sitOut', { participant: '6', out: true });
  event.start(pairs('12', '34'), ['5']);
  event.send('sitOut', { participant: '6', out: true });
  event.drop('5');
  event.add(2);
  event.repair();
  const { round } = event;
  assert.equal([spelled(round), round.byes], ['1:12 2:34 3:78', ['5']]);
});

test('a table is kept for one who has dropped but plays on', () => {
  const event = underWay();
  event.drop('5');
  event.add(2);
  event.refused('proposeRepair', { round: 2, keep: [7] }, 'unknown-table');
  event.refused('proposeRepair', { round: 2, keep: [2], tables: [2] }, 'invalid-input');
  event.propose({ keep: [2] });
  event.send('swapInRepair', { participants: ['4', '6'] });
  assert.equal([event.desk.repair.keep, event.desk.repair.stale], [[2], false]);
  event.send('applyRepair');
  assert.is(spelled(event.round), '1:13 2:57 3:26 4:48 5:109');
});

test('later repairs keep that table too, and that of one who dropped by phone', () => {
  const event = underWay();
  event.drop('5');
  event.propose({ keep: [2] });
  event.send('applyRepair');
  event.send('drop', { from: '2' });
  event.propose();
  assert.equal([event.desk.repair.keep, event.desk.repair.moved], [[2, 3], []]);
  event.propose({ keep: [] });
  assert.equal(event.desk.repair.moved.toSorted(), [...'2457']);
});

test.run();
