import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  defineRuleset,
  pairNextRound,
  reviewPairing,
  rulesetIds,
  rulesets,
  standings,
  type PairingSystem,
} from '../../engine/index.ts';
import { activeIn, event, everybodyIn, ids, play, round, tablesOf } from './support/events.ts';
import { between, habits, holds, seeds } from '../support/property.ts';

test('everybody active appears exactly once, and the same record gives the same Round', () => {
  holds(
    60,
    fc.tuple(fc.constantFrom(...rulesetIds), fc.nat(), between(0, 40), seeds, habits),
    ([ruleset, pick, size, seed, habits]) => {
      const { tableSizes } = rulesets[ruleset];
      const settings = {
        ruleset,
        seed,
        tableSize: tableSizes[pick % tableSizes.length],
        swissRounds: 4,
      };
      play(event(size, settings), 4, habits, (record) => {
        const before = JSON.stringify(record);
        const pairing = pairNextRound(record);
        assert.equal(everybodyIn(pairing).sort(), activeIn(record).sort());
        assert.is(JSON.stringify(record), before);
        assert.equal(pairNextRound(JSON.parse(before)), pairing);
        assert.equal(reviewPairing(record, pairing), pairing.notes);
        return pairing;
      });
    },
  );
});

/** Pearson's statistic for `kinds` equally likely things. */
function chiSquared(seen: string[], kinds: number) {
  const counts = new Map<string, number>();
  for (const one of seen) counts.set(one, (counts.get(one) ?? 0) + 1);
  assert.is(counts.size, kinds);
  const expected = seen.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test('random pairings are spread evenly over seeds', () => {
  const drawn = (record: ReturnType<typeof event>, tables: number) =>
    ids(3000).map((seed) =>
      pairNextRound(record, { seed })
        .matches.slice(0, tables)
        .map(({ seats }) => seats.toSorted().join())
        .sort()
        .join(' '),
    );
  // Each has 15 pairings; an even spread stays below 36.1 in 999 of 1,000 cases.
  assert.ok(chiSquared(drawn(event(6), 3), 15) < 36.1, 'Round 1');
  assert.ok(chiSquared(drawn(event(5), 2), 15) < 36.1, 'Round 1 with a Bye');
  assert.ok(chiSquared(drawn(play(event(12), 1), 3), 15) < 36.1, 'the winners in Round 2');
});

test('the last Swiss Round pairs by rank, and so does every Round when asked', () => {
  const record = event('A B C D E F G H', {
    rounds: [round('A E 2-0', 'B F 3-1', 'C G 2-1', 'D H 3-2')],
  });
  const byRank = ['A B', 'C D', 'H G'];
  for (const seed of ids(10)) {
    for (const settings of [
      { swissRounds: 2 },
      { pairingOrder: 'rank' },
      { pairingOrder: 'tiebreakers' },
    ] as const) {
      assert.equal(
        tablesOf(pairNextRound({ ...record, ...settings }, { seed })).slice(0, 3),
        byRank,
      );
    }
  }
});

test('by closest tiebreakers, those who are level in all of them meet at random', () => {
  const record = event('A B C D E F G H', {
    rounds: [round('A E 2-0', 'B F 2-0', 'C G 2-0', 'D H 2-0')],
  });
  const firstTables = (pairingOrder: 'rank' | 'tiebreakers') =>
    new Set(
      ids(40).map((seed) => tablesOf(pairNextRound({ ...record, pairingOrder }, { seed }))[0]),
    ).size;
  assert.is(firstTables('rank'), 1);
  assert.is(firstTables('tiebreakers'), 3);
});

test('a seeded Round 1 sets the top half against the bottom half, and the last has the Bye', () => {
  const { matches, byes } = pairNextRound(event('1 2 3 4 5 6 7 8 9', { firstRound: 'seeded' }));
  assert.equal(
    matches.map(({ seats }) => seats.toSorted().join('-')),
    ['1-5', '2-6', '3-7', '4-8'],
  );
  assert.equal(byes, ['9']);
});

test('the absent get neither a Match nor a Bye, and Byes can be awarded in advance', () => {
  const pairing = pairNextRound(event('A B C D E'), { absent: ['A'], byes: ['B', 'A'] });
  assert.equal(everybodyIn(pairing).sort(), ['B', 'C', 'D', 'E']);
  assert.is(pairing.byes[0], 'B');
  assert.equal(pairNextRound(event('A B C D E'), { byes: ['A', 'B', 'C', 'D'] }).byes, [
    'A',
    'B',
    'C',
    'D',
    'E',
  ]);
});

test('a pairing explains its pair-down and its Bye', () => {
  const record = event('A B C D E', {
    rounds: [round('A B 2-0', 'C D 1-1', 'E'), round('A E 2-0', 'B C 0-2', 'D')],
  });
  const { notes } = pairNextRound(record);
  assert.equal(notes, [
    { kind: 'pair-down', participants: ['A', 'C'], table: 1, points: [6, 4], gap: 2, again: false },
    { kind: 'pair-down', participants: ['D', 'E'], table: 2, points: [4, 3], gap: 1, again: false },
    { kind: 'bye', participants: ['B'], rank: 5, points: 0 },
  ]);
  const [, other] = reviewPairing(record, round('A D', 'C E', 'B'));
  assert.ok(other.kind === 'pair-down' && other.again, 'C was paired down in Round 2');
});

test('a rematch that cannot be avoided is pointed out', () => {
  assert.equal(
    pairNextRound(event('A B', { rounds: [round('A B 2-0'), round('A B 0-2')] })).notes.map(
      (note) => ({ ...note, participants: note.participants.toSorted() }),
    ),
    [{ kind: 'rematch', participants: ['A', 'B'], table: 1, rounds: [1, 2] }],
  );
});

test('a pairing made by hand gets warnings for a second Bye, one group and a third time first', () => {
  const kinds = (...args: Parameters<typeof reviewPairing>) =>
    reviewPairing(...args).map(({ kind }) => kind);
  assert.equal(kinds(event('A B C', { rounds: [round('A B 1-1', 'C')] }), round('A B', 'C')), [
    'rematch',
    'second-bye',
  ]);
  const participants = [
    { id: 'A', group: 'car' },
    { id: 'B', group: 'car' },
  ];
  assert.equal(kinds(event(0, { participants }), round('A B')), ['same-group']);
  const rounds = [round('A B 1-1', 'C D 1-1'), round('A C 1-1', 'D B 1-1')];
  assert.equal(
    reviewPairing(event('A B C D', { ruleset: 'reform', rounds }), round('A D', 'B C')),
    [{ kind: 'first-again', participants: ['A'], table: 1, times: 3 }],
  );
});

test('reform gives the play by streak, then balance, then the last Match, then rank', () => {
  /** `1` is a Match played first, `2` second and `b` a Bye. A wins more Games, so ranks higher. */
  function first(a: string, b: string) {
    const line = (id: string, entry: string | undefined, r: number) => {
      if (!entry) return [];
      const games = id === 'A' ? [2, 0] : [0, 2];
      if (entry === 'b') return [id];
      return entry === '1'
        ? [`${id} ${id}${r} ${games.join('-')}`]
        : [`${id}${r} ${id} ${games.reverse().join('-')}`];
    };
    const rounds = [0, 1, 2, 3, 4].map((r) => round(...line('A', a[r], r), ...line('B', b[r], r)));
    const absent = rounds.flatMap((_, r) => [`A${r}`, `B${r}`]);
    return pairNextRound(event(['A', 'B', ...absent].join(' '), { ruleset: 'reform', rounds }), {
      absent,
    }).matches[0].seats[0];
  }
  assert.is(first('22211', '1121'), 'B', 'first twice running goes second');
  assert.is(first('221b1', '1121'), 'B', 'also across a Bye');
  assert.is(first('2212', '11122'), 'B', 'second twice running goes first');
  assert.is(first('112', '221'), 'B', 'the lower balance goes first');
  assert.is(first('21', '12'), 'B', 'second last time goes first');
  assert.is(first('12', '12'), 'A', 'the better rank goes first');
});

test('a hall of 3,001 under reform is paired even if the first Seat always wins', () => {
  play(event(3001, { ruleset: 'reform' }), 6, { firstSeatWins: 1 }, (record) => {
    const pairing = pairNextRound(record);
    assert.is(new Set(everybodyIn(pairing)).size, 3001);
    assert.equal(
      pairing.notes.filter(({ kind }) => kind !== 'pair-down' && kind !== 'bye'),
      [],
    );
    return pairing;
  });
});

test('half points from a Ruleset of your own are paired by their gaps', () => {
  const ruleset = defineRuleset({
    scoring: () => ({ win: 1, draw: 0.5, loss: 0, bye: 1, floor: 0 }),
    formulas: {},
  });
  const record = event('A B C D', { rounds: [round('A B 1-0', 'C D 0-0')] });
  const gaps = pairNextRound(record, { ruleset }).notes.map(
    (note) => note.kind === 'pair-down' && note.gap,
  );
  assert.equal(gaps, [0.5, 0.5]);
});

test('a pairing system of your own gets the standings, and must seat everybody once', () => {
  const record = event('A B C D', { rounds: [round('A B 2-0', 'C D 2-1')] });
  const topAgainstBottom: PairingSystem = ({ players: [a, b, c, d] }) =>
    round(`${a.id} ${d.id}`, `${b.id} ${c.id}`);
  const pairing = pairNextRound(record, { system: topAgainstBottom });
  assert.equal(
    standings(record).map(({ id }) => id),
    ['A', 'C', 'D', 'B'],
  );
  assert.equal(tablesOf(pairing), ['A B', 'C D']);
  assert.is(pairing.notes[0].kind, 'rematch');
  assert.throws(() => pairNextRound(record, { system: () => round('A B', 'C') }), /leaves out "D"/);
  assert.throws(
    () => pairNextRound(record, { system: () => round('A B', 'C D'), absent: ['D'] }),
    /seats "D"/,
  );
});

test.run();
