import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Rehearsal, underWay } from '../support/rehearsal.ts';
import { pairs, spelled } from '../support/tables.ts';

test('fixed, skipped and first tables change numbers, never opponents', () => {
  const event = new Rehearsal(8, { firstTable: 3, skippedTables: [4] });
  for (const [participant, table] of Object.entries({ 1: 9, 2: 12, 8: 3 }))
    event.send('fixTable', { participant, table });
  event.refused('fixTable', { participant: '3', table: 9 }, 'table-is-fixed');

  const { matches } = event.start(pairs('12', '34', '56', '78')).round;
  const numbered = matches.map(({ table, seats }) => `${table}:${seats.join('')}`);
  assert.equal(numbered, ['3:78', '5:34', '6:56', '9:12']);
  event.send('setResult', { round: 1, table: 9, wins: [0, 2] });
  assert.is(event.winsAndLossesOf('2'), '1-0');
  assert.is(event.record.rounds[0].matches[3].table, 9);
});

test('a Match leaves a table that breaks, with its players and its extra time', () => {
  const event = underWay();
  event.send('extendTable', { round: 2, table: 2, ms: 60_000 });
  event.send('fixTable', { participant: '6', table: 4 });
  event.update({ skippedTables: [1, 2, 4] });
  event.propose();
  assert.equal(event.desk.repair.moved, ['5', '7'], 'not a reported table, nor a fixed one');
  event.send('applyRepair');
  const { rounds, extensions } = event.view;
  assert.is(spelled(rounds[1]), '1:13 3:24 4:68 5:57');
  assert.equal([rounds[1].matches[3].seats, extensions], [['5', '7'], { 5: 60_000 }]);
});

test('a Result from a table that was about to move is kept', () => {
  const event = underWay();
  event.update({ skippedTables: [2] });
  event.propose();
  event.send('setResult', { round: 2, table: 2, wins: [2, 0] });
  event.refused('applyRepair', {}, 'repair-stale');
});

test('a table fixed during a Round changes places with the Match at it', () => {
  const event = underWay();
  event.send('fixTable', { participant: '8', table: 1 });
  event.propose();
  assert.equal(event.desk.repair.moved, [], 'table 1 has a Result');
  event.send('fixTable', { participant: '8', table: 2 });
  event.repair();
  assert.is(spelled(event.round), '1:13 2:68 3:24 4:57');
});

test('a Round taken back starts again at the tables that it had', () => {
  const event = underWay();
  for (const participant of '57') event.drop(participant);
  event.repair();
  event.send('takeBackRound', { results: 1 });
  assert.is(spelled(event.preview), '1:13 3:24 4:68');
  assert.is(spelled(event.start().round), '1:13 3:24 4:68');

  event.send('takeBackRound', { results: 1 });
  event.update({ firstTable: 3 });
  assert.is(spelled(event.start().round), '3:13 4:24 5:68', 'unless they were renumbered');
});

test.run();
