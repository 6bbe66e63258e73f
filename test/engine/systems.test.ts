import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  champion,
  finalPlaces,
  pairNextRound,
  roundsWithoutRematch,
  suggestStructure,
  type RulesetId,
} from '../../engine/index.ts';
import { event, everybodyIn, ids, play, round, tablesOf } from './support/events.ts';

const roundRobin = (players: number | string) => event(players, { system: 'round-robin' });

test('a round robin follows the Berger tables', () => {
  assert.equal(
    play(roundRobin('1 2 3 4 5 6'), Infinity).rounds.map((played) => tablesOf(played).join(', ')),
    ['1 6, 2 5, 3 4', '6 4, 5 3, 1 2', '2 6, 3 1, 4 5', '6 5, 1 4, 2 3', '3 6, 4 2, 5 1'],
  );
});

test('in a round robin everybody meets everybody once, dropped or not', () => {
  for (let size = 2; size <= 17; size++) {
    const { rounds } = play(roundRobin(size), Infinity, { drops: 0.1 });
    const meetings = rounds.flatMap(({ matches }) =>
      matches.map(({ seats }) => seats.toSorted().join()),
    );
    assert.equal(
      [meetings.length, new Set(meetings).size],
      [(size * (size - 1)) / 2, meetings.length],
    );
    for (const played of rounds) assert.equal(everybodyIn(played).sort(), ids(size).sort());
    assert.is(
      rounds.length,
      suggestStructure({ ruleset: 'mtr', tableSize: 2, system: 'round-robin', participants: size })
        .rounds,
    );
  }
});

test("one latecomer takes a round robin's Bye, and the next is told apart as left out", () => {
  const record = play(roundRobin('1 2 3 4 5'), 1);
  record.participants.push({ id: '6' }, { id: '7' });
  const pairing = pairNextRound(record);
  assert.equal(tablesOf(pairing), ['6 4', '5 3', '1 2']);
  assert.equal(pairing.notes, [{ kind: 'left-out', participants: ['7'] }]);
});

test('a single elimination seeds by the list, and places by the Round reached, then by seed', () => {
  const record = event('A B C D E', { system: 'single-elimination' });
  const first = pairNextRound(record);
  assert.equal([tablesOf(first), first.byes], [['D E'], ['A', 'B', 'C']]);
  record.rounds.push(round('D E 0-2', 'A', 'B', 'C'));
  record.participants.push({ id: 'late' });
  assert.equal(tablesOf(pairNextRound(record)), ['A E', 'B C']);
  assert.equal(pairNextRound(record).notes, [{ kind: 'left-out', participants: ['late'] }]);
  record.rounds.push(round('A E 0-2', 'B C 0-2'), round('C E 0-2'));
  assert.is(champion(record), 'E');
  assert.equal(
    finalPlaces(record).map(({ id }) => id),
    ['E', 'C', 'A', 'B', 'D', 'late'],
  );
});

test('an elimination lasts as many Rounds as suggested, also in pods', () => {
  for (const [ruleset, tableSize] of [
    ['mtr', 2],
    ['topdeck', 4],
  ] as const) {
    for (let participants = 2; participants <= 20; participants++) {
      const format = { ruleset, tableSize, system: 'single-elimination' } as const;
      const { rounds } = play(event(participants, format), Infinity);
      assert.equal(suggestStructure({ ...format, participants }), {
        rounds: rounds.length,
        cut: 0,
      });
    }
  }
});

test('Rounds and cut are suggested by Ruleset and attendance', () => {
  const suggested = (ruleset: RulesetId, tableSize: number, fields: number[]) =>
    fields
      .map((participants) =>
        Object.values(suggestStructure({ ruleset, tableSize, participants })).join('/'),
      )
      .join(' ');
  assert.is(
    suggested('mtr', 2, [0, 2, 4, 8, 9, 16, 17, 33, 226, 227, 410]),
    '1/0 1/0 2/0 3/0 5/4 5/4 5/8 6/8 8/8 9/8 10/8',
  );
  assert.is(suggested('pokemon', 2, [3, 4, 12, 13, 20, 21]), '2/0 3/0 4/4 5/4 5/4 5/8');
  assert.is(suggested('yugioh', 2, [16, 32, 256, 512, 2048, 2049]), '4/4 5/4 8/8 9/8 11/8 12/0');
  assert.is(suggested('points-scored', 2, [16, 17]), '4/0 5/0');
  assert.is(suggested('topdeck', 4, [7, 8, 34, 35, 65, 961]), '3/0 3/4 4/4 5/10 5/16 10/16');
  assert.is(suggested('addendum', 4, [5, 6, 24, 33, 129, 513]), '1/0 2/4 3/7 5/13 7/40 9/64');
  assert.is(suggested('topdeck', 5, [9, 10, 100]), '3/0 3/5 5/5');
});

test('a field has only so many Rounds without a rematch', () => {
  assert.equal(
    [2, 7, 8].map((size) => roundsWithoutRematch(size, 2)),
    [1, 7, 7],
  );
  assert.equal(
    [4, 12, 16].map((size) => roundsWithoutRematch(size, 4)),
    [1, 1, 5],
  );
});

test.run();
