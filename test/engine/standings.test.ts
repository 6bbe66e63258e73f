import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  defineRuleset,
  opponentMean,
  outcome,
  rulesetIds,
  standings,
  type TournamentRecord,
} from '../../engine/index.ts';
import { event, play, round } from './support/events.ts';
import { between, habits, holds, seeds } from '../support/property.ts';

/** Each row as `id points figure figure…`, to four decimals. */
const table = (record: TournamentRecord) =>
  standings(record).map(({ id, points, tiebreakers }) =>
    [id, points, ...Object.values(tiebreakers).map((figure) => Number(figure.toFixed(4)))].join(
      ' ',
    ),
  );

const rowOf = (record: TournamentRecord, id: string) =>
  table(record).find((row) => row.startsWith(`${id} `));

const withByes = [round('A B 2-0', 'C D 1-1-1', 'E'), round('A E 2-1', 'C B 2-1', 'D')];

test('the most Games win a Match, and a forfeit loses it whatever they say', () => {
  const seats = ['A', 'B', 'C'];
  assert.is(outcome({ seats }), undefined);
  assert.equal(outcome({ seats, wins: [0, 1, 0] }), ['loss', 'win', 'loss']);
  assert.equal(outcome({ seats, wins: [1, 1, 0], draws: 1 }), ['draw', 'draw', 'loss']);
  assert.equal(outcome({ seats, wins: [2, 1, 0], forfeits: ['A'] }), ['loss', 'win', 'loss']);
  assert.equal(outcome({ seats, wins: [0, 0, 0], forfeits: seats }), ['loss', 'loss', 'loss']);
});

test('mtr counts a Bye as 2-0 but never as an opponent, and floors rates at 0.33', () => {
  assert.equal(table(event('A B C D E', { rounds: withByes })), [
    'A 6 0.415 0.8 0.465',
    'D 4 0.6667 0.6667 0.5556',
    'C 4 0.4983 0.5556 0.4983',
    'E 3 1 0.6 0.8',
    'B 0 0.8333 0.33 0.6778',
  ]);
});

test('mtr-melee floors rates at a third', () => {
  const record = event('A B C D E', { ruleset: 'mtr-melee', rounds: withByes });
  assert.is(rowOf(record, 'A'), 'A 6 0.4167 0.8 0.4667');
});

test('the Match record counts a Bye as a win and an assigned loss as a loss', () => {
  const rounds = [...withByes, { ...round(), losses: ['D'] }];
  const { wins, losses, draws, tiebreakers } = standings(event('A B C D E', { rounds }))[2];
  assert.equal([wins, losses, draws], [1, 0, 1]);
  assert.is(
    tiebreakers.omw.toFixed(4),
    ((4 / 9 + 0.33) / 2).toFixed(4),
    "D's loss lowers their rate",
  );
  const d = standings(event('A B C D E', { rounds }))[1];
  assert.equal([d.id, d.wins, d.losses, d.draws], ['D', 1, 1, 1]);
  assert.is(d.tiebreakers.gw, 10 / 15, 'and adds no Games');
});

test('topdeck counts each opponent once, and a Bye as a table at the floor', () => {
  const rounds = [round('A B C D 1-0-0-0', 'E'), round('E C B A 0-0-0-0', 'D')];
  assert.equal(table(event('A B C D E', { ruleset: 'topdeck', rounds })), [
    'A 6 0.375',
    'E 6 0.2667',
    'D 5 0.2667',
    'B 1 0.475',
    'C 1 0.475',
  ]);
});

test('addendum counts an empty Seat as an opponent with no points', () => {
  const rounds = [round('A B C D 1-0-0-0', 'E F G 1-0-0'), round('G F E A 0-1-0-0', 'D C B 0-0-0')];
  assert.equal(table(event('A B C D E F G', { ruleset: 'addendum', rounds })), [
    'F 7 0.5 3.5 0.3214',
    'E 7 0.5 3.5 0.3214',
    'A 7 0.5 2.8333 0.2619',
    'B 1 0.0714 1.8333 0.2024',
    'C 1 0.0714 1.8333 0.2024',
    'D 1 0.0714 1.8333 0.2024',
    'G 0 0 5.8333 0.4405',
  ]);
});

test('under addendum a win grows with the Table size, and a Bye by hand is no Match won', () => {
  const rounds = [round('A B C 1-0-0', 'D')];
  assert.is(
    rowOf(event('A B C D', { ruleset: 'addendum', tableSize: 3, rounds }), 'A'),
    'A 5 1 0 0.2',
  );
  assert.is(
    rowOf(event('A B C D', { ruleset: 'addendum', tableSize: 5, rounds }), 'D'),
    'D 9 0 0 0.1111',
  );
});

test('pokemon freezes the figures of somebody who stops playing', () => {
  const rounds = [round('A B 1-0', 'C D 1-0'), round('A C 0-1', 'D')];
  const record = event('A B C D', { ruleset: 'pokemon', rounds });
  assert.is(rowOf(record, 'B'), 'B 0 1 0.25', 'A was unbeaten when B left');
  assert.is(rowOf(record, 'A'), 'A 3 0.625 0.6875');
});

test('pokemon caps the rate of somebody who dropped, unless they dropped in the cut', () => {
  const record = event('A B', { ruleset: 'pokemon', rounds: [round('A B 1-0')] });
  record.participants[0].dropped = true;
  assert.is(rowOf(record, 'B'), 'B 0 0.75 0.25');
  assert.is(rowOf({ ...record, cut: { seeds: ['A', 'B'], rounds: [] } }, 'B'), 'B 0 1 0.25');
});

test('yugioh pools its rates, cuts them to thousandths and favours late losses', () => {
  const rounds = [
    round('A B 2-0', 'C D 2-0'),
    round('A C 2-0', 'B D 2-0'),
    round('A D 2-0', 'B C 2-0'),
  ];
  assert.equal(table(event('A B C D', { ruleset: 'yugioh', rounds })), [
    'A 9 0.333 0.555 0',
    'B 6 0.444 0.518 1',
    'C 3 0.555 0.481 13',
    'D 0 0.666 0.444 14',
  ]);
});

test('reform gives nothing for a draw, and ranks by Games, then wins against the play', () => {
  const rounds = [round('A B 2-1', 'C D 1-2', 'E F 2-0', 'G H 1-1-1')];
  const rows = table(event('A B C D E F G H', { ruleset: 'reform', rounds }));
  assert.equal(rows.slice(0, 3), ['E 3 1 0 0.33', 'D 3 0.6667 1 0.33', 'A 3 0.6667 0 0.33']);
  assert.ok(rows.includes('G 0 0.3333 0 0.33'));
});

test('points-scored breaks ties by the score, which never decides a Match', () => {
  const matches = [
    { seats: ['A', 'B'], wins: [1, 0], scores: [40, 90] },
    { seats: ['C', 'D'], wins: [1, 0], scores: [55, 10] },
  ];
  assert.equal(
    table(event('A B C D E', { ruleset: 'points-scored', rounds: [{ matches, byes: ['E'] }] })),
    ['C 3 55 0.33', 'A 3 40 0.33', 'E 3 0 0.33', 'B 0 90 1', 'D 0 10 1'],
  );
});

test('an unreported Match counts for nobody', () => {
  const record = event('A B C D E', { rounds: withByes });
  assert.equal(table({ ...record, rounds: [...withByes, round('A D', 'C E')] }), table(record));
});

test('the lot follows the UTF-8 bytes of the seed and the id', () => {
  const lot = (id: string) => {
    let h = 0x811c9dc5;
    for (const byte of Buffer.from(`Fête:${id}`)) h = Math.imul(h ^ byte, 0x01000193);
    h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
    h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
    return (h ^ (h >>> 16)) >>> 0;
  };
  const names = ['Ada', 'Jürgen', '李', '🦊', 'Zoë🦊z', '__proto__', 'b', 'c'];
  assert.equal(
    standings(event(names.join(' '), { seed: 'Fête' })).map(({ id }) => id),
    names.toSorted((a, b) => lot(a) - lot(b)),
  );
});

test('a Ruleset of your own scores and ranks by its formulas', () => {
  const ruleset = defineRuleset({
    scoring: () => ({ win: 1, draw: 0.5, loss: 0, bye: 0.5, floor: 0 }),
    formulas: { buchholz: opponentMean((sheets) => sheets.points) },
  });
  const rows = standings(event('A B C D E', { rounds: withByes }), { ruleset });
  assert.equal(
    rows.map(({ id, points, tiebreakers }) => [id, points, tiebreakers.buchholz]),
    [
      ['A', 2, 0.25],
      ['C', 1.5, 0.5],
      ['D', 1, 1.5],
      ['E', 0.5, 2],
      ['B', 0, 1.75],
    ],
  );
});

test('figures that differ by rounding alone are equal, and any others are not', () => {
  const figure = fc.tuple(
    fc.constantFrom(-1e9, -2, 0, 0.1, 0.5, 1 / 3, 1, 7e11),
    fc.constantFrom(0, 1e-13, -1e-13, 1e-6, -1e-6),
  );
  holds(100, fc.array(figure, { minLength: 1, maxLength: 300, size: 'max' }), (figures) => {
    const rankedBy = (column: number[]) => {
      const scoring = () => ({ win: 1, draw: 0, loss: 0, bye: 1, floor: 0 });
      const ruleset = defineRuleset({ scoring, formulas: { own: () => column } });
      return standings(event(figures.length), { ruleset }).map(({ id }) => id);
    };
    const noisy = figures.map(([value, noise]) => value + noise);
    const clean = figures.map(([value, noise]) => value + (Math.abs(noise) > 1e-9 ? noise : 0));
    const byLot = rankedBy(figures.map(() => 0));
    const cleanOf = (id: string) => clean[Number(id.slice(1)) - 1];
    assert.equal(
      rankedBy(noisy),
      byLot.toSorted((a, b) => cleanOf(b) - cleanOf(a)),
    );
  });
});

test('standings fall by points and tiebreakers, whatever the order of the lists', () => {
  holds(
    60,
    fc.tuple(fc.constantFrom(...rulesetIds), between(1, 150), between(0, 6), seeds, habits),
    ([ruleset, size, rounds, seed, habits]) => {
      const record = play(event(size, { ruleset, seed }), rounds, { ...habits, byHand: true });
      const rows = standings(record);
      const keys = rows.map(({ points, tiebreakers }) => [points, ...Object.values(tiebreakers)]);
      for (let i = 1; i < rows.length; i++) {
        const lead = keys[i - 1]
          .map((key, k) => key - keys[i][k])
          .find((gap) => Math.abs(gap) > 1e-9);
        assert.ok(lead === undefined || lead > 0);
        assert.is(rows[i].rank, i + 1);
      }
      const mirrored = {
        ...record,
        participants: record.participants.toReversed(),
        rounds: record.rounds.map((round) => ({ ...round, matches: round.matches.toReversed() })),
      };
      assert.equal(table(mirrored), table(record));
    },
  );
});

test.run();
