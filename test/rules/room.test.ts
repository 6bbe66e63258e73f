import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { asNeighbour, checkTablesOf, shareOut } from '../../server/venues/table-plan.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const tablesOf = (event) => event.round.matches.map(({ table }) => table);
const featuredOf = (event) => event.round.matches.filter(({ featured }) => featured);
const setTables = (event, settings) => event.send('updateSettings', { settings });

const checkAmong = (event, events) =>
  checkTablesOf(
    event.state,
    events.filter((other) => other !== event).map(({ state }) => asNeighbour(state, 'Other')),
  );

/** Puts the last of the events on the wall that the others share. */
function join(events) {
  const newcomer = events.at(-1);
  newcomer.state.view.id = `event ${events.length}`;
  const states = events.map(({ state }) => state);
  for (const [state, range] of shareOut(states, [], newcomer.view.id)) {
    setTables(events[states.indexOf(state)], range);
  }
}

test('events on one wall never get the same table, however they grow', () => {
  const plans = fc.record({
    players: fc.integer({ min: 4, max: 30 }),
    later: fc.integer({ min: 0, max: 30 }),
    ruleset: fc.constantFrom('mtr', 'topdeck'),
    firstTable: fc.integer({ min: 1, max: 20 }),
    skippedTables: fc.uniqueArray(fc.integer({ min: 1, max: 40 }), { maxLength: 4 }),
  });
  const property = fc.property(fc.array(plans, { minLength: 2, maxLength: 6 }), (planned) => {
    const events = [];
    for (const { players, later, ...settings } of planned) {
      events.push(new Rehearsal(players, settings));
      join(events);
    }
    events.forEach((event, i) => {
      assert.equal(checkAmong(event, events).suggestion, null, 'the ranges fit as they are given');
      if (planned[i].later > 0) event.add(planned[i].later);
      event.send('pairRound');
      const { isShort, suggestion } = checkAmong(event, events);
      assert.is(event.attempt('startRound'), isShort ? 'out-of-tables' : undefined);
      if (isShort) setTables(event, suggestion).send('startRound');
    });
    const all = events.flatMap(tablesOf);
    assert.is(new Set(all).size, all.length);
    for (const event of events) assert.equal(checkAmong(event, events).overlaps, []);
  });
  fc.assert(property, { seed: 17, numRuns: 60 });
});

test('an event that has started keeps its tables, and a second one moves from its next Round', () => {
  const [waiting, first, second] = [8, 6, 4].map((players) => new Rehearsal(players));
  first.start();
  second.start();
  const events = [waiting, first, second];
  for (const count of [1, 2, 3]) join(events.slice(0, count));
  const ranges = events.map(({ view }) => [view.settings.firstTable, view.settings.lastTable]);
  assert.equal(ranges, [
    [5, 12],
    [1, 4],
    [13, 15],
  ]);
  const { overlaps, suggestion } = checkAmong(second, events);
  const tables = [{ firstTable: 1, lastTable: 2 }];
  assert.equal([overlaps, suggestion], [[{ name: 'Other', tables, isPassing: true }], null]);

  second.report().send('endRound').start();
  assert.equal([tablesOf(second), checkAmong(first, events).overlaps], [[13, 14], []]);
});

test('a table that one event skips is no overlap with the event that has it', () => {
  const events = [
    new Rehearsal(4, { firstTable: 1, lastTable: 6, skippedTables: [5, 6] }),
    new Rehearsal(4, { firstTable: 4, lastTable: 9 }),
  ];
  assert.equal(checkAmong(events[0], events).overlaps[0].tables, [{ firstTable: 4, lastTable: 4 }]);
});

test('latecomers get no table past the range, but a fixed table and a Round taken back may lie there', () => {
  const event = new Rehearsal(4, { firstTable: 3, lastTable: 4 });
  event.send('fixTable', { participant: '1', table: 40 }).start();
  assert.equal(tablesOf(event), [3, 40]);
  event.add(4);
  event.send('proposeRepair', { round: 1 });
  assert.is(event.attempt('applyRepair'), 'out-of-tables');
  setTables(event, checkAmong(event, []).suggestion).send('applyRepair');
  assert.equal(tablesOf(event), [3, 4, 5, 40]);

  setTables(event, { lastTable: 3 }).send('takeBackRound').send('startRound');
  assert.equal(tablesOf(event), [3, 4, 5, 40]);
  assert.is(event.attempt('updateSettings', { settings: { firstTable: 4 } }), 'table-range');
});

test('one Match is featured, for one Round, and its running score is no Result', () => {
  const event = new Rehearsal(6, { swissRounds: 2 }).start();
  event.send('featureMatch', { round: 1, table: 1 });
  event.send('featureMatch', { round: 1, table: 2, games: [1, 0] });
  event.send('featureMatch', { round: 1, table: 2 });
  const [{ table, seats, featured, wins }, ...others] = featuredOf(event);
  assert.equal([table, wins, others], [2, undefined, []]);
  assert.equal(featured, { [seats[0]]: 1, [seats[1]]: 0 });
  assert.is(event.attempt('featureMatch', { round: 1, table: 9 }), 'unknown-table');
  assert.is(
    event.attempt('featureMatch', { round: 1, table: 1, games: [1, 0, 0] }),
    'invalid-input',
  );

  event.send('takeBackRound').send('startRound');
  assert.equal(featuredOf(event)[0].featured, featured);
  event.report().send('endRound').start();
  assert.equal(featuredOf(event), []);
});

test.run();
