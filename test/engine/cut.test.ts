import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  bracket,
  champion,
  cutMismatches,
  cutSeeds,
  cutSizes,
  finalPlaces,
  isFinished,
  pairNextRound,
  standings,
  type Round,
  type TournamentRecord,
} from '../../engine/index.ts';
import { below, randomFrom, shuffle } from '../../engine/random.ts';
import { event, everybodyIn, play, playMatch, round, tablesOf } from './support/events.ts';
import { between, holds, seeds } from '../support/property.ts';

/** Participants named for their seed and Swiss rank, and one more who missed the cut. */
function top(size: number, rounds: Round[] = [], tableSize = 2): TournamentRecord {
  const names = Array.from({ length: size + 1 }, (_, i) => String(i + 1));
  return event(names.join(' '), {
    ruleset: tableSize === 2 ? 'mtr' : 'topdeck',
    tableSize,
    rounds: names.map((_, r) => round(...names.slice(0, r))),
    cut: { seeds: names.slice(0, size), rounds },
  });
}

/** Each Round as a line: `?` is somebody to be decided, `>` the winner. */
const drawing = (record: TournamentRecord) =>
  bracket(record)!.rounds.map(({ slots }) =>
    slots
      .map(
        ({ seats, winner }) =>
          seats.map((seat) => seat?.id ?? '?').join('v') + (winner ? `>${winner}` : ''),
      )
      .join(' '),
  );

const placesOf = (record: TournamentRecord) =>
  finalPlaces(record)
    .map(({ id }) => id)
    .join(' ');

const forfeited = (line: string) => ({
  seats: line.split(' '),
  wins: [0, 0],
  forfeits: line.split(' '),
});

const quarterfinals = round('1 8 0-2', '4 5 2-1', '2 7 1-2', '3 6 2-0');

test('seeds are the standings without those who dropped', () => {
  const record = { ...top(4), cut: undefined };
  record.participants[1].dropped = true;
  assert.equal(cutSeeds(record, 3), ['1', '3', '4']);
  assert.equal(cutSeeds(record, 8), ['1', '3', '4', '5']);
});

test('the best two seeds can meet only in the final', () => {
  assert.equal(tablesOf(pairNextRound(top(8))), ['1 8', '4 5', '2 7', '3 6']);
  assert.is(drawing(top(16))[0], '1v16 8v9 4v13 5v12 2v15 7v10 3v14 6v11');
});

test('in a short cut the top seeds have Byes', () => {
  assert.equal(drawing(top(6)), ['1>1 4v5 2>2 3v6', '1v? 2v?', '?v?']);
  assert.equal(pairNextRound(top(6)).byes, ['1', '2']);
});

test('winners move on with no reseeding, and the better seed takes the first Seat', () => {
  assert.equal(drawing(top(8, [round('1 8 0-2', '4 5', '2 7', '3 6 2-0')])), [
    '1v8>8 4v5 2v7 3v6>3',
    '8v? ?v3',
    '?v?',
  ]);
  assert.equal(tablesOf(pairNextRound(top(8, [quarterfinals]))), ['4 8', '3 7']);
});

test('final places go by the Round reached, then by Swiss rank, and move no points', () => {
  const semifinals = round('4 8 0-2', '3 7 2-0');
  assert.is(placesOf(top(8, [quarterfinals])), '3 4 7 8 1 2 5 6 9');
  assert.is(champion(top(8, [quarterfinals, semifinals, round('3 8')])), undefined);
  const record = top(8, [quarterfinals, semifinals, round('3 8 1-2')]);
  assert.is(placesOf(record), '8 3 4 7 1 2 5 6 9');
  assert.is(champion(record), '8');
  assert.equal(standings(record), standings(top(8)));
  assert.throws(
    () => pairNextRound(record),
    (error: { code: string }) => error.code === 'tournament-finished',
  );
});

test('without a cut there is no bracket, and the places are the standings', () => {
  const record = play(event(6), 2);
  assert.equal(
    [bracket(record), champion(record), cutMismatches(record)],
    [undefined, undefined, []],
  );
  assert.equal(finalPlaces(record), standings(record));
});

test('somebody who drops during the cut is still seated, for the forfeit', () => {
  const record = top(4);
  record.participants[2].dropped = true;
  assert.equal(tablesOf(pairNextRound(record)), ['1 4', '2 3']);
});

test('a one-on-one cut Match needs a winner', () => {
  assert.throws(
    () => pairNextRound(top(4, [round('1 4 2-0', '2 3 1-1')])),
    (error: Error) =>
      error.name === 'UndecidedMatchError' && error.message.startsWith('Cut Round 1, table 2'),
  );
});

test('when both forfeit, their next opponent has a Bye', () => {
  const record = top(8, [
    { ...quarterfinals, matches: quarterfinals.matches.with(0, forfeited('1 8')) },
  ]);
  assert.equal(drawing(record).slice(1), ['4>4 7v3', '4v?']);
  assert.equal(pairNextRound(record).byes, ['4']);
});

test('forfeits can skip a Round, crown a champion early, or leave none', () => {
  const matches = quarterfinals.matches.with(0, forfeited('1 8')).with(2, forfeited('2 7'));
  assert.equal(tablesOf(pairNextRound(top(8, [{ matches, byes: [] }]))), ['3 4']);
  assert.is(
    champion(top(4, [{ matches: [forfeited('1 4'), ...round('2 3 0-2').matches], byes: [] }])),
    '3',
  );
  const nobody = top(2, [{ matches: [forfeited('1 2')], byes: [] }]);
  assert.equal(
    [isFinished(nobody), champion(nobody), placesOf(nobody)],
    [true, undefined, '1 2 3'],
  );
});

test('a Result corrected after the next Round started leaves its pairings, and is pointed out', () => {
  const record = top(8, [
    round('1 8 2-0', '4 5 2-1', '2 7 1-2', '3 6 2-0'),
    round('4 8 0-2', '3 7 2-0'),
  ]);
  assert.equal(cutMismatches(record), [{ round: 2, participants: ['8'] }]);
  assert.equal(tablesOf(pairNextRound(record)), ['3 8']);
  assert.is(placesOf(record), '3 8 4 7 1 2 5 6 9');
});

test('a Round edited by hand goes on from the Matches that were played', () => {
  const record = top(8, [round('2 7 2-0', '3 6 2-0', '1 5 0-2', '4 9 0-2')]);
  assert.equal(drawing(record).slice(0, 2), ['1v5>5 4v9>9 2v7>2 3v6>3', '5v9 2v3']);
  assert.equal(
    bracket(record)!.rounds[0].slots.map(({ table }) => table),
    [3, 4, 1, 2],
  );
});

test('pods are dealt as a snake, and the top seeds sit out until the rest fit', () => {
  const firstRound = (size: number) => pairNextRound(top(size, [], 4));
  assert.equal([tablesOf(firstRound(7)), firstRound(7).byes], [['4 5 6 7'], ['1', '2', '3']]);
  assert.equal(tablesOf(firstRound(10)), ['3 6 7 10', '4 5 8 9']);
  assert.equal(tablesOf(firstRound(13)), ['2 7 8 13', '3 6 9 12', '4 5 10 11']);
  assert.equal(tablesOf(firstRound(16)), ['1 8 9 16', '2 7 10 15', '3 6 11 14', '4 5 12 13']);
  assert.equal(tablesOf(firstRound(40)).slice(0, 2), ['9 24 25 40', '10 23 26 39']);
  assert.is(drawing(top(40, [], 4))[1], '1v8v?v? 2v7v?v? 3v6v?v? 4v5v?v?');
});

test('a drawn pod goes to the highest seed who shares the draw', () => {
  const record = top(10, [round('3 6 7 10 0-1-1-0', '4 5 8 9 0-0-0-0', '1', '2')], 4);
  assert.equal(tablesOf(pairNextRound(record)), ['1 2 4 6']);
  record.cut!.rounds.push(round('1 2 4 6 0-0-0-0'));
  assert.is(champion(record), '1');
});

test('every size of cut plays out to one champion, and the offered ones at full tables', () => {
  for (const tableSize of [2, 3, 4, 5]) {
    for (let size = 2; size <= 64; size++) {
      const record = top(size, [], tableSize);
      const planned = bracket(record)!.rounds.length;
      const { rounds } = play({ ...record, rounds: [] }, Infinity).cut!;
      assert.is(rounds.length, planned);
      assert.is(everybodyIn(rounds[0]).length, size);
      assert.is(finalPlaces(record)[0].id, champion(record));
      assert.equal(cutMismatches(record), []);
      const isFull = rounds.every(({ matches }) =>
        matches.every(({ seats }) => seats.length === tableSize),
      );
      assert.ok(isFull || !cutSizes(tableSize).includes(size));
    }
  }
});

test('no edit, forfeit or correction leads a cut into a dead end or a wrong bracket', () => {
  holds(200, fc.tuple(between(2, 20), between(2, 5), seeds), ([size, tableSize, seed]) => {
    const random = randomFrom(seed, 'mishaps');
    const record = top(size, [], tableSize);
    const { rounds } = record.cut!;
    while (!isFinished(record)) {
      const pairing = pairNextRound(record);
      const winners = bracket(record)!.rounds[rounds.length - 1]?.slots.flatMap(
        ({ winner }) => winner ?? [],
      );
      assert.equal(everybodyIn(pairing).sort(), (winners ?? record.cut!.seeds).toSorted());
      assert.ok(pairing.matches.length > 0);

      const order = random() < 0.3 ? shuffle(everybodyIn(pairing), random) : everybodyIn(pairing);
      const matches = pairing.matches.map(({ seats }) =>
        playMatch(order.splice(0, seats.length), random),
      );
      // Each Match announces its winner alone, so what was shown before stays true.
      rounds.push({ matches: matches.map(({ seats }) => ({ seats })), byes: order });
      const shown = matches.map((match, i) => {
        const before = bracket(record)!.rounds[rounds.length]?.slots ?? [];
        rounds.at(-1)!.matches[i] = match;
        return before.flatMap(({ seats }, slot) =>
          seats.flatMap((seat) => (seat ? [{ slot, id: seat.id }] : [])),
        );
      });
      const next = bracket(record)!.rounds[rounds.length]?.slots;
      for (const { slot, id } of shown.flat())
        assert.ok(next[slot].seats.some((seat) => seat?.id === id));

      for (const match of matches) if (random() < 0.15) match.forfeits = match.seats;
      const earlier = rounds[below(rounds.length, random)].matches[0];
      if (random() < 0.3) earlier.wins = playMatch(earlier.seats, random).wins;
    }
    assert.is(finalPlaces(record)[0].id, champion(record) ?? finalPlaces(record)[0].id);
  });
});

test.run();
