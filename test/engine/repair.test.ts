import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  addParticipant,
  drop,
  pairNextRound,
  repairPairing,
  type Pairing,
} from '../../engine/index.ts';
import { activeIn, event, everybodyIn, play, round, tablesOf } from './support/events.ts';
import { between, holds, seeds } from '../support/property.ts';

const sorted = (pairing: Pairing) => [
  ...pairing.matches.map(({ seats }) => seats.toSorted().join(' ')),
  ...pairing.byes,
];

const eight = event('A B C D E F G H');
const preview = round('A B', 'C D', 'E F', 'G H');

test('a pairing that is not stale comes back as it is, edits and all', () => {
  const edited = round('B A', 'C D E', 'F', 'G', 'H');
  const { matches, byes } = repairPairing(eight, edited);
  assert.equal({ matches, byes }, edited);
});

test('the opponent of somebody who left gets the Bye, and the last table fills the gap', () => {
  assert.equal(sorted(repairPairing(drop(eight, 'C'), preview)), ['A B', 'G H', 'E F', 'D']);
});

test('somebody struck from the list counts as gone', () => {
  assert.equal(sorted(repairPairing(event('A B C D E F G'), preview)), ['A B', 'C D', 'E F', 'G']);
});

test('a newcomer takes a free Seat, or meets whoever had the Bye, or has it', () => {
  const nine = addParticipant(eight, 'I');
  assert.equal(sorted(repairPairing(nine, preview, { absent: ['C'] })), [
    'A B',
    'D I',
    'E F',
    'G H',
  ]);
  assert.equal(sorted(repairPairing(nine, preview)), ['A B', 'C D', 'E F', 'G H', 'I']);
  assert.equal(sorted(repairPairing(event('A B C D'), round('A B', 'C'))), ['A B', 'C D']);
});

test('whoever had the Bye keeps it when two others can meet', () => {
  for (const seed of ['1', '2', '3', '4']) {
    assert.equal(sorted(repairPairing(event('A C E'), round('A B', 'C D', 'E'), { seed })), [
      'A C',
      'E',
    ]);
  }
});

test('one more table is opened to spare a rematch, unless it is locked', () => {
  const record = drop(
    drop({ ...eight, rounds: [round('A C 1-1', 'B D 1-1', 'E G 1-1', 'F H 1-1')] }, 'B'),
    'D',
  );
  const repaired = repairPairing(record, preview, { locked: [2] });
  assert.equal(repaired.notes, []);
  assert.is(tablesOf(repaired)[2], 'E F');

  const cornered = repairPairing(record, preview, { locked: [2, 3] });
  assert.equal(
    cornered.notes.map(({ kind }) => kind),
    ['rematch'],
  );
  assert.equal(cornered.matches.slice(1), [
    { seats: ['E', 'F'], table: 3 },
    { seats: ['G', 'H'], table: 4 },
  ]);
});

test('one more table is opened to spare a second Bye', () => {
  const record = drop(event('A B C D E F', { rounds: [round('A', 'C E 2-0', 'D F 2-0')] }), 'B');
  const repaired = repairPairing(record, round('A B', 'C D', 'E F'));
  assert.ok(['E', 'F'].includes(repaired.byes[0]));
  assert.is(tablesOf(repaired)[1], 'C D');
});

test('a locked table stays even if somebody at it has dropped', () => {
  assert.equal(
    tablesOf(repairPairing(drop(eight, 'A'), preview, { locked: [0] })),
    tablesOf(preview),
  );
});

test('a pod that loses one plays on as three', () => {
  const record = drop({ ...eight, ruleset: 'addendum', tableSize: 4 }, 'A');
  assert.equal(sorted(repairPairing(record, round('A B C D', 'E F G H'))), ['B C D', 'E F G H']);
});

test('a repair seats everybody as the Ruleset would, and moves few tables', () => {
  const cases = fc.tuple(
    fc.constantFrom('mtr', 'reform', 'topdeck', 'addendum'),
    between(6, 40),
    between(0, 3),
    fc.array(fc.nat(), { maxLength: 3 }),
    between(0, 2),
    seeds,
  );
  holds(150, cases, ([ruleset, size, rounds, leavers, newcomers, seed]) => {
    let record = play(event(size, { ruleset, seed }), rounds, { byHand: true });
    const stale = pairNextRound(record);
    for (const leaver of leavers) record = drop(record, `p${1 + (leaver % size)}`);
    for (let i = 0; i < newcomers; i++) record = addParticipant(record, `new${i}`);

    const repaired = repairPairing(record, stale);
    const fresh = pairNextRound(record);
    assert.equal(everybodyIn(repaired).sort(), activeIn(record).sort());
    const sizes = ({ matches }: Pairing) => matches.map(({ seats }) => seats.length).sort();
    assert.equal(sizes(repaired), sizes(fresh));
    if (record.tableSize > 2) return;
    const moved = tablesOf(stale).filter(
      (table, t) => t < repaired.matches.length && table !== tablesOf(repaired)[t],
    );
    assert.ok(moved.length <= leavers.length + 2);
    const faults = ({ notes }: Pairing) =>
      notes.filter(({ kind }) => kind === 'rematch' || kind === 'second-bye');
    if (size >= 16) assert.equal(faults(repaired), []);
  });
});

test('a small pod takes a latecomer in, rather than others being broken up or a Bye given', () => {
  const pods = (players) => event(players, { ruleset: 'addendum' });
  assert.equal(
    sorted(repairPairing(pods('A B C D E F G H I J K'), round('A B C D', 'E F G H', 'I J'))),
    ['A B C D', 'E F G H', 'I J K'],
  );
  assert.equal(sorted(repairPairing(pods('A B C D E F G H I'), round('A B C', 'D E F', 'G H'))), [
    'A B C',
    'D E F',
    'G H I',
  ]);
});

test('if asked, a repair keeps the points as close as a fresh pairing, and moves few tables', () => {
  const cases = fc.tuple(between(9, 120), between(2, 6), fc.nat(), seeds);
  const widest = ({ notes }) => Math.max(3, ...notes.map(({ gap = 0 }) => gap));
  const byePoints = ({ notes }) => Math.max(0, ...notes.filter((n) => n.rank).map((n) => n.points));
  holds(150, cases, ([size, rounds, leaver, seed]) => {
    const played = play(event(size, { seed }), Math.min(rounds, size / 3), { draws: 0.05 });
    const stale = pairNextRound(played);
    const record = drop(played, stale.matches[leaver % 3].seats[0]);
    const repaired = repairPairing(record, stale, { keepPointsClose: true });
    const fresh = pairNextRound(record);
    assert.equal(everybodyIn(repaired).sort(), activeIn(record).sort());
    assert.ok(widest(repaired) <= Math.max(widest(fresh), widest(stale)));
    assert.ok(byePoints(repaired) <= byePoints(fresh));
    const moved = sorted(stale).filter((table) => !sorted(repaired).includes(table));
    assert.ok(moved.length <= 2 * played.rounds.length + 3, `${moved.length} tables moved`);
  });
});

test.run();
