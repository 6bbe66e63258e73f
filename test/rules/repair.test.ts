import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Rehearsal } from '../support/rehearsal.ts';

const tablesOf = ({ round }) => round.matches.map(({ table, seats }) => [table, seats]);

test("a latecomer takes a no-show's Seat, at a pod of any size in any layout", () => {
  for (const ruleset of ['addendum', 'topdeck']) {
    for (const tableSize of [3, 4, 5]) {
      for (let players = tableSize; players <= 17; players++) {
        for (const at of [0, -1]) {
          const event = new Rehearsal(players, { ruleset, tableSize }).start();
          const [before, { byes }] = [tablesOf(event), event.round];
          const {
            table,
            seats: [absent, ...others],
          } = event.round.matches.at(at);
          const late = event.noShow(absent).add();
          const expected = before.map((one) =>
            one[0] === table ? [table, [...others, late]] : one,
          );
          event.repair();
          const layout = `${players} at ${tableSize} under ${ruleset}`;
          assert.equal([tablesOf(event), event.round.byes], [expected, byes], layout);
          assert.equal(event.round.losses, [absent], layout);
        }
      }
    }
  }
});

test('a no-show who turns up gets their own Seat back, in whatever order several do', () => {
  for (const players of [9, 11, 12]) {
    for (const order of ['0', '01', '10', '012', '120', '210']) {
      const event = new Rehearsal(players, { ruleset: 'addendum' }).start();
      const before = event.round;
      const { seats, table } = before.matches.at(-1);
      for (const seat of [...order].sort()) event.noShow(seats[seat]);
      assert.is(event.desk.noShows.length, order.length);
      for (const seat of order) event.letPlay(seats[seat]);
      const after = event.matchOf(seats[0]);
      assert.equal(
        [after.table, after.seats.toSorted(), after.wins],
        [table, seats.toSorted(), undefined],
      );
      assert.equal([event.round.losses, event.desk.repair], [undefined, null]);
      if (order.length === 1) assert.equal(event.round, before);
    }
  }
});

test('a no-show in a pod of the cut is marked, and can be undone', () => {
  const event = new Rehearsal(8, { ruleset: 'topdeck', swissRounds: 1, cutSize: 4 }).play().start();
  const { view } = event;
  assert.equal(event.noShow(view.cutSeeds[1]).desk.noShows, [view.cutSeeds[1]]);
  event.letPlay(view.cutSeeds[1]);
  assert.equal([{ ...event.view, version: view.version }, event.desk.noShows], [view, []]);
});

test("one-on-one, a latecomer is offered the no-show's opponent, unless the table is kept", () => {
  for (const players of [8, 9]) {
    const event = new Rehearsal(players).start();
    const [{ byes }, [absent, opponent]] = [event.round, event.round.matches[1].seats];
    const late = event.noShow(absent).add();
    assert.equal(event.send('proposeRepair', { round: 1, keep: [2] }).desk.repair.reseated, []);
    assert.equal(event.send('proposeRepair', { round: 1 }).desk.repair.reseated, [2]);
    const { table, seats, wins } = event.send('applyRepair').matchOf(late);
    assert.equal([table, seats, wins], [2, [opponent, late], undefined]);
    assert.equal([event.round.byes, event.round.losses], [byes, [absent]]);
  }
});

test('a latecomer who has the Bye can play the opponent of a later no-show', () => {
  const event = new Rehearsal(8).start();
  const late = event.add();
  const [absent, opponent] = event.repair().round.matches[1].seats;
  assert.equal(event.round.byes, [late]);
  event.noShow(absent).send('proposeRepair', { round: 1, tables: [2] });
  assert.equal(event.desk.repair.moved.toSorted(), [absent, opponent, late].toSorted());
  const { table, seats, wins } = event.send('applyRepair').matchOf(late);
  assert.equal([table, seats.toSorted(), wins], [2, [opponent, late].toSorted(), undefined]);
  assert.equal([event.round.byes, event.round.losses], [[], [absent]]);
});

test('two latecomers meet each other, and a free win stands if its no-show comes after all', () => {
  const event = new Rehearsal(8).start();
  const [absent] = event.round.matches[0].seats;
  event.noShow(absent).add(2);
  assert.equal(event.repair().matchOf('9').seats.toSorted(), ['10', '9']);
  event.add();
  event.send('proposeRepair', { round: 1 }).letPlay(absent);
  assert.is(event.attempt('applyRepair'), 'repair-stale');
});

test('the repair of a preview keeps the points close, and the edits made by hand', () => {
  for (let run = 0; run < 10; run++) {
    const event = new Rehearsal(33, { seed: `run ${run}`, swissRounds: 6 })
      .play(4)
      .send('pairRound');
    const { matches } = event.desk.preview;
    event.send('swapInPreview', { participants: [matches[8].seats[0], matches[9].seats[0]] });
    const edited = event.desk.preview.matches.slice(8, 10).map(({ seats }) => seats.join());
    const { preview } = event.drop(matches[0].seats[1]).send('repairPreview').desk;
    assert.ok(preview.notes.every(({ gap = 0 }) => gap <= 3));
    const tables = preview.matches.map(({ seats }) => seats.join());
    assert.ok(edited.every((table) => tables.includes(table)));
    assert.ok(matches.filter(({ seats }) => tables.includes(seats.join())).length >= 9);
  }
});

function withExtraTimeAndCall(settings = {}) {
  const event = new Rehearsal(8, { roundLengthMs: 60_000, judgeCalls: true, ...settings }).start();
  event.send('extendTable', { round: 1, table: 1, ms: 9_000 });
  return event.send('callJudge', { round: 1, from: event.round.matches[0].seats[0] });
}

const onTheFloor = ({ view }) => [view.extensions, view.judgeCalls.map(({ table }) => table)];

test('extra time and a call follow their Match to another table, and end with it', () => {
  const moved = withExtraTimeAndCall();
  const [{ id, seats }] = moved.round.matches;
  moved.send('updateSettings', { settings: { skippedTables: [1] } }).repair();
  assert.equal([moved.matchOf(seats[0]).id, ...onTheFloor(moved)], [id, { 5: 9_000 }, [5]]);

  const swapped = withExtraTimeAndCall().send('proposeRepair', { round: 1 });
  const participants = swapped.round.matches.slice(0, 2).map((match) => match.seats[0]);
  assert.equal(onTheFloor(swapped.send('swapInRepair', { participants }).send('applyRepair')), [
    {},
    [],
  ]);

  const pod = withExtraTimeAndCall({ ruleset: 'addendum' });
  pod.noShow(pod.round.matches[0].seats[1]).add();
  assert.equal(onTheFloor(pod.repair()), [{ 1: 9_000 }, [1]]);
});

test('setting the Result of a table that has called ends the call', () => {
  assert.equal(withExtraTimeAndCall().report().view.judgeCalls, []);
});

test.run();
