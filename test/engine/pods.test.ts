import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pairNextRound, standings, type RulesetId } from '../../engine/index.ts';
import { event, ids, play, round, tablesOf } from './support/events.ts';
import { fillAndSwap, podFaults } from './support/pod-baseline.ts';
import { meetingsIn } from './support/pod-oracle.ts';
import { between, holds, seeds } from '../support/property.ts';

/** For 1 to 14 players, a digit for each table, then the Byes. */
const layouts = (ruleset: RulesetId, tableSize: number) =>
  ids(14)
    .map((_, i) => {
      const { matches, byes } = pairNextRound(event(i + 1, { ruleset, tableSize }));
      return (
        matches.map(({ seats }) => seats.length).join('') + (byes.length ? `+${byes.length}` : '')
      );
    })
    .join(' ');

test('topdeck plays at most one smaller table, and gives the others Byes', () => {
  assert.is(layouts('topdeck', 3), '+1 2 3 3+1 32 33 33+1 332 333 333+1 3332 3333 3333+1 33332');
  assert.is(layouts('topdeck', 4), '+1 2 3 4 4+1 4+2 43 44 44+1 44+2 443 444 444+1 444+2');
  assert.is(layouts('topdeck', 5), '+1 2 3 4 5 5+1 5+2 5+3 54 55 55+1 55+2 55+3 554');
});

test('addendum seats everybody, at tables as even as can be', () => {
  assert.is(layouts('addendum', 3), '+1 2 3 4 32 33 322 332 333 3322 3332 3333 33322 33332');
  assert.is(layouts('addendum', 4), '+1 2 3 4 5 33 43 44 333 433 443 444 4333 4433');
  assert.is(layouts('addendum', 5), '+1 2 3 4 5 33 43 44 54 55 443 444 544 554');
});

test('Byes go to the lowest-ranked who have had none', () => {
  holds(10, seeds, (seed) => {
    play(event(18, { ruleset: 'topdeck', seed }), 4, { draws: 0.2 }, (record) => {
      const pairing = pairNextRound(record);
      const had = record.rounds.flatMap(({ byes }) => byes);
      const owed = standings(record)
        .map(({ id }) => id)
        .filter((id) => !had.includes(id));
      assert.equal(pairing.byes.toSorted(), owed.slice(-2).sort());
      return pairing;
    });
  });
});

test('under addendum nobody sits at a smaller table twice while others have not', () => {
  holds(10, fc.tuple(fc.constantFrom(15, 26, 37), seeds), ([size, seed]) => {
    const { rounds } = play(event(size, { ruleset: 'addendum', seed }), 4);
    const small = rounds.flatMap(({ matches }) =>
      matches.flatMap(({ seats }) => (seats.length < 4 ? seats : [])),
    );
    assert.is(new Set(small).size, small.length);
  });
});

test('the early Seats go to those who have had them least', () => {
  const rounds = [
    round('P Q S R 0-0-0-0'),
    {
      matches: [
        round('a b Q P 0-0-0-0'),
        round('c d e R 0-0-0-0'),
        round('f g h S 0-0-0-0'),
      ].flatMap(({ matches }) => matches),
      byes: [],
    },
  ];
  const absent = [...'abcdefgh'];
  const record = event(`P Q R S ${absent.join(' ')}`, { ruleset: 'topdeck', rounds });
  assert.equal(tablesOf(pairNextRound(record, { absent })), ['R S Q P']);
});

test('24 players get through 4 Rounds with no repeat opponent, and no worse than filling from the top', () => {
  holds(15, seeds, (seed) => {
    play(event(24, { ruleset: 'topdeck', seed }), 4, { draws: 0.1 }, (record) => {
      const pairing = pairNextRound(record);
      const [ours, baseline] = [pairing, fillAndSwap(record)].map((seating) =>
        podFaults(record, seating),
      );
      assert.is(ours.repeats, 0);
      assert.ok(baseline.repeats > 0 || ours.spread <= baseline.spread);
      return pairing;
    });
  });
});

test('two tables get the fewest third meetings, repeats and spread of all the ways to split them', () => {
  holds(30, fc.tuple(between(1, 5), seeds), ([rounds, seed]) => {
    const record = play(event(8, { ruleset: 'topdeck', seed }), rounds, { draws: 0.2 });
    const splits = Array.from({ length: 128 }, (_, set) => ids(8).filter((_, i) => (set >> i) & 1))
      .filter((seats) => seats.length === 4)
      .map((seats) => ({
        matches: [{ seats }, { seats: ids(8).filter((id) => !seats.includes(id)) }],
        byes: [],
      }));
    // A pair's fourth meeting weighs three times its third, and its fifth six times.
    const faultsOf = (seating) => ({
      thirds: [...meetingsIn([...record.rounds, seating]).values()]
        .map((count) => (count * (count - 1) * (count - 2)) / 6)
        .reduce((sum, weight) => sum + weight),
      ...podFaults(record, seating),
    });
    const [best] = splits
      .map(faultsOf)
      .sort((a, b) => a.thirds - b.thirds || a.repeats - b.repeats || a.spread - b.spread);
    assert.equal(faultsOf(pairNextRound(record)), best);
  });
});

test('a smaller table goes to the point group that fills it, and takes the last number', () => {
  const rounds = [round('A B C D 1-0-0-0', 'E F G H 1-0-0-0', 'I J K 1-0-0')];
  const record = event('A B C D E F G H I J K L M N O P Q R S', { ruleset: 'topdeck', rounds });
  const pairing = pairNextRound(record);
  assert.equal(podFaults(record, pairing), { repeats: 0, spread: 0 });
  assert.equal(pairing.matches.at(-1)!.seats.toSorted(), ['A', 'E', 'I']);
});

test('Round 1 spreads a group over the tables', () => {
  holds(10, seeds, (seed) => {
    const participants = ids(16).map((id, i) => ({ id, group: `club ${i % 4}` }));
    assert.equal(pairNextRound(event(0, { ruleset: 'topdeck', seed, participants })).notes, []);
  });
});

test('a seeded Round 1 deals the list to the tables back and forth', () => {
  const { matches } = pairNextRound(
    event('1 2 3 4 5 6 7 8', { ruleset: 'topdeck', firstRound: 'seeded' }),
  );
  assert.equal(
    matches.map(({ seats }) => seats.toSorted().join('')),
    ['1458', '2367'],
  );
});

test.run();
