// Brackets in which a loser plays on: double elimination, and the Match for third place.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  bracket,
  champion,
  cutMismatches,
  finalPlaces,
  isFinished,
  outcome,
  pairNextRound,
  suggestStructure,
} from '../../engine/index.ts';
import { below, randomFrom } from '../../engine/random.ts';
import { between, holds, seeds } from '../support/property.ts';
import { event, everybodyIn, play, tablesOf } from './support/events.ts';

const seeded = (size) => Array.from({ length: size }, (_, i) => i + 1).join(' ');
const double = (size, seed = 'demo') => event(seeded(size), { system: 'double-elimination', seed });
const withThird = (size) =>
  event(seeded(size), { phases: [{ system: 'single-elimination', thirdPlace: true }] });

/** The better seed wins each Match of the next Round, but for the upsets. */
function playRound(record, upsets = []) {
  const { matches, byes } = pairNextRound(record);
  const won = ({ seats }) => (upsets.includes(seats[1]) ? [0, 2] : [2, 0]);
  record.rounds.push({ matches: matches.map((match) => ({ ...match, wins: won(match) })), byes });
  return record;
}

function byForm(record) {
  while (!isFinished(record)) playRound(record);
  return record;
}

const losersSide = (record) =>
  bracket(record)
    .rounds.map(({ slots }) =>
      slots
        .filter(({ side, seats }) => side === 'losers' && seats.length > 0)
        .map(({ seats }) => seats.map(({ id }) => id).join('v'))
        .join(' '),
    )
    .filter(Boolean);

const placesOf = (record) =>
  finalPlaces(record)
    .map(({ id }) => id)
    .join(' ');

test("the losers' side is ordered to put off rematches", () => {
  assert.equal(losersSide(byForm(double(4))), ['3v4', '2v3']);
  assert.equal(losersSide(byForm(double(6))), ['5 6', '3v5 4v6', '3v4', '2v3']);
  assert.equal(losersSide(byForm(double(8))), ['5v8 6v7', '3v5 4v6', '3v4', '2v3']);
  assert.equal(losersSide(byForm(double(16))), [
    '9v16 12v13 10v15 11v14',
    '5v9 8v12 6v10 7v11',
    '5v8 6v7',
    '3v5 4v6',
    '3v4',
    '2v3',
  ]);
});

test('places follow the Round of the second loss', () => {
  for (const size of [2, 3, 8, 13, 32]) {
    const record = byForm(double(size));
    assert.is(placesOf(record), seeded(size));
    const format = { ruleset: 'mtr', tableSize: 2, system: 'double-elimination' } as const;
    assert.is(record.rounds.length, suggestStructure({ ...format, participants: size }).rounds);
  }
});

test('the final is played again only if the unbeaten player loses it', () => {
  const record = double(4);
  for (let round = 1; round <= 3; round++) playRound(record);
  assert.is(placesOf(record), '1 2 3 4');
  assert.equal(
    bracket(record).rounds.map(({ slots }) => slots.at(-1).side),
    ['winners', 'losers', 'losers', 'final', 'reset'],
  );
  playRound(record, ['2']);
  assert.equal([champion(record), tablesOf(pairNextRound(record))], [undefined, ['1 2']]);
  playRound(record, ['2']);
  assert.equal([champion(record), isFinished(record), placesOf(record)], ['2', true, '2 1 3 4']);
});

test('at every size all but the champion lose exactly twice', () => {
  for (let size = 2; size <= 70; size++) {
    const record = play(double(size, `size ${size}`), Infinity);
    const lost = record.rounds.flatMap(({ matches }) =>
      matches.map((match) => match.seats[outcome(match).indexOf('loss')]),
    );
    for (const { id } of record.participants) {
      const losses = lost.filter((loser) => loser === id).length;
      assert.ok(id === champion(record) ? losses <= 1 : losses === 2, `${id} of ${size}`);
    }
    assert.is(finalPlaces(record)[0].id, champion(record));
    assert.equal(cutMismatches(record), []);
  }
});

test('a Result corrected after the next Round leaves each Match on its side', () => {
  const record = playRound(playRound(double(4)));
  record.rounds[0].matches[0].wins = [0, 2];
  assert.equal(
    bracket(record).rounds[1].slots.map(({ side, seats }) => [side, seats.map(({ id }) => id)]),
    [
      ['winners', ['1', '2']],
      ['losers', ['3', '4']],
    ],
  );
  assert.equal(cutMismatches(record), [{ round: 2, participants: ['1', '4'] }]);
  assert.equal(tablesOf(pairNextRound(record)), ['2 3']);
});

test('the losers of the semifinals play for third place beside the final', () => {
  const record = playRound(playRound(withThird(8)));
  assert.equal(tablesOf(pairNextRound(record)), ['1 2', '3 4']);
  playRound(record, ['4']);
  assert.equal([isFinished(record), placesOf(record)], [true, '1 2 4 3 5 6 7 8']);
  assert.equal(tablesOf(pairNextRound(playRound(withThird(3)))), ['1 2']);
});

test('no forfeit or correction leads to a dead end, or seats somebody twice', () => {
  holds(200, fc.tuple(between(2, 20), fc.boolean(), seeds), ([size, isDouble, seed]) => {
    const random = randomFrom(seed, 'mishaps');
    const record = isDouble ? double(size, seed) : { ...withThird(size), seed };
    while (!isFinished(record)) {
      const listed = everybodyIn(pairNextRound(record));
      assert.is(new Set(listed).size, listed.length);
      const { rounds } = play(record, 1);
      assert.ok(rounds.length <= 12);
      const match = rounds[below(rounds.length, random)].matches[0];
      if (random() < 0.3) match.wins.reverse();
      if (random() < 0.1) match.forfeits = match.seats;
    }
    assert.is(finalPlaces(record)[0].id, champion(record) ?? finalPlaces(record)[0].id);
  });
});

test.run();
