import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  cutOutlook,
  cutSeeds,
  explainStanding,
  finalPlaces,
  outcome,
  standings,
} from '../../engine/index.ts';
import { event, play, round } from './support/events.ts';
import { between, holds, seeds } from '../support/property.ts';

const SEEDS = Array.from({ length: 16 }, (_, i) => `seed ${i}`);

const orderOf = (record, rank = standings) =>
  rank(record)
    .map(({ id }) => id)
    .join('');

/** Every order that some seed gives. */
const orders = (record, rank = standings) =>
  [...new Set(SEEDS.map((seed) => orderOf({ ...record, seed }, rank)))].sort();

/** A and B end on two wins, C and D on one, and each two are level in every figure. */
const rounds = [
  round('B A 0-2', 'D C 0-2'),
  round('A C 2-0', 'B D 2-0'),
  round('A D 0-2', 'B C 2-0'),
];
const pokemon = event('D C B A', { ruleset: 'pokemon', swissRounds: 3, rounds });
const BY_LOT = ['ABCD', 'ABDC', 'BACD', 'BADC'];

test('of two who end level under pokemon, the winner of their Match ranks higher', () => {
  assert.equal(orders(pokemon), ['ABCD']);
  assert.equal(orders(pokemon, finalPlaces), ['ABCD']);
  for (const seed of SEEDS) assert.equal(cutSeeds({ ...pokemon, seed }, 3), ['A', 'B', 'C']);
});

test('so it is in a round robin under any Ruleset, but in no other Swiss', () => {
  for (const ruleset of ['mtr', 'pokemon', 'points-scored']) {
    assert.equal(orders(event('D C B A', { ruleset, system: 'round-robin', rounds })), ['ABCD']);
  }
  assert.equal(orders({ ...pokemon, ruleset: 'mtr' }), BY_LOT);
});

test('the lot decides until the last planned Round has every Result', () => {
  assert.equal(orders({ ...pokemon, swissRounds: 4 }), BY_LOT);
  assert.equal(orders({ ...pokemon, swissRounds: undefined }), BY_LOT);
  const [first, second, third] = rounds;
  const open = { ...third, matches: [...third.matches, { seats: ['E', 'F'] }] };
  const waiting = event('A B C D E F', { ruleset: 'pokemon', swissRounds: 3 });
  const seen = orders({ ...waiting, rounds: [first, second, open] });
  assert.equal([...new Set(seen.map((order) => order.slice(0, 4)))], BY_LOT);
});

const circle = [round('A B 2-0', 'C'), round('B C 2-0', 'A'), round('C A 2-0', 'B')];

test('three who are level go by the lot, also where one of them has dropped', () => {
  const record = event('A B C', { system: 'round-robin', rounds: circle });
  const lotOnly = orders(event('A B C'));
  assert.ok(lotOnly.length > 3);
  assert.equal(orders(record), lotOnly);
  record.participants[2].dropped = true;
  assert.equal(orders(record), lotOnly);
});

test('a disqualification moves the others up and leaves their order alone', () => {
  const record = event('A B C', { system: 'round-robin', rounds: circle });
  record.participants[1].disqualified = true;
  assert.equal(orders(record), ['ACB', 'CAB']);
  const participants = pokemon.participants.map(({ id }) => ({ id, disqualified: id === 'A' }));
  assert.equal(orders({ ...pokemon, participants }), ['BCDA']);
});

test('two who drew, or won a Match each, go by the lot', () => {
  const after = (...lines) =>
    orders(
      event('A B', { ruleset: 'pokemon', swissRounds: 2, rounds: lines.map((l) => round(l)) }),
    );
  assert.equal(after('A B 1-0', 'A B 0-1'), ['AB', 'BA']);
  assert.equal(after('A B 1-1', 'A B 1-1'), ['AB', 'BA']);
});

test('the explanation names head-to-head, with the wins of each', () => {
  const { above, below } = explainStanding(pokemon, 'B');
  assert.equal(above, { id: 'A', by: 'head-to-head', own: 0, theirs: 1 });
  assert.is(below.by, 'points');
  assert.equal(explainStanding(pokemon, 'A').below, {
    id: 'B',
    by: 'head-to-head',
    own: 1,
    theirs: 0,
  });
  const three = event('A B C', { system: 'round-robin', rounds: circle });
  const middle = explainStanding(three, orderOf(three)[1]);
  assert.equal([middle.above.by, middle.below.by], ['lot', 'lot']);
});

test('the outlook promises the cut to the winner of their Match, whatever the lot', () => {
  const last = round('A D 0-2', 'B C');
  for (const seed of SEEDS) {
    const record = { ...pokemon, seed, rounds: [...rounds.slice(0, 2), last] };
    assert.equal(cutOutlook(record, { id: 'B', cut: 1 }).win, { chance: 0, certain: 'out' });
    assert.equal(cutOutlook({ ...pokemon, seed }, { id: 'A', cut: 1 }).win.certain, 'in');
  }
});

const figuresOf = ({ points, tiebreakers }) =>
  [points, ...Object.values(tiebreakers)].map((figure) => figure.toFixed(8)).join();

test('head-to-head moves only two who are level alone, and the outlook agrees with the cut', () => {
  let decided = 0;
  holds(
    300,
    fc.tuple(between(3, 8), between(2, 5), fc.constantFrom(0, 0.15), seeds),
    ([size, swissRounds, drops, seed]) => {
      const fresh = event(size, { ruleset: 'pokemon', swissRounds, seed });
      const record = play(fresh, swissRounds, { drops, draws: 0.1, byHand: true });
      const matches = record.rounds.flatMap((played) => played.matches);
      const wins = (a, b) =>
        matches.filter((m) => m.seats.includes(b) && outcome(m)[m.seats.indexOf(a)] === 'win')
          .length;

      const byLot = standings({ ...record, swissRounds: undefined });
      const expected = [...new Set(byLot.map(figuresOf))].flatMap((figures) => {
        const level = byLot.filter((row) => figuresOf(row) === figures).map(({ id }) => id);
        const [a, b] = level;
        if (level.length !== 2 || wins(b, a) <= wins(a, b)) return level;
        decided++;
        return [b, a];
      });
      assert.is(orderOf(record), expected.join(''));

      for (let cut = 1; cut < size; cut++) {
        const seeded = cutSeeds(record, cut);
        for (const id of expected) {
          const { certain } = cutOutlook(record, { id, cut }).win;
          assert.is(certain, seeded.includes(id) ? 'in' : 'out');
        }
      }
    },
  );
  assert.ok(decided > 5, `only ${decided} were decided by head-to-head`);
});

test.run();
