import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pairNextRound, type TournamentRecord } from '../../engine/index.ts';
import { activeIn, event, everybodyIn, play } from './support/events.ts';
import { oracle } from './support/oracle.ts';
import { between, habits, holds, seeds } from '../support/property.ts';

const settings = fc.record({
  ruleset: fc.constantFrom('mtr', 'reform', 'pokemon'),
  pairingOrder: fc.constantFrom('random', 'rank', 'tiebreakers'),
  seed: seeds,
});

function pairLikeTheCompleteGraph(record: TournamentRecord) {
  const pairing = pairNextRound(record);
  const { costOf, byCompleteGraph } = oracle(record);
  assert.equal(everybodyIn(pairing).sort(), activeIn(record).sort());
  assert.equal(costOf(pairing), byCompleteGraph(), `Round ${record.rounds.length + 1}`);
  return pairing;
}

test('a small field gets the pairing that an exhaustive search finds best, looking ahead', () => {
  holds(
    150,
    fc.tuple(between(2, 8), between(2, 8), settings, habits),
    ([size, swissRounds, chosen, habits]) => {
      play(event(size, { ...chosen, swissRounds }), swissRounds, habits, (record) => {
        const pairing = pairNextRound(record);
        const active = activeIn(record).length;
        // Beyond the Rounds that a field has opponents for, the oracle's search has no end in sight.
        if (active > 8 || (active > 6 && swissRounds - record.rounds.length > 4)) return pairing;
        const { costOf, cleanRoundsAfter, byExhaustiveSearch } = oracle(record);
        const found = { cost: costOf(pairing), cleanRounds: cleanRoundsAfter(pairing) };
        assert.equal(found, byExhaustiveSearch(), `Round ${record.rounds.length + 1}`);
        return pairing;
      });
    },
  );
});

test('a larger field gets a pairing as good as the matching on the complete graph', () => {
  holds(
    60,
    fc.tuple(between(9, 60), between(3, 12), settings, habits),
    ([size, rounds, chosen, habits]) => {
      play(event(size, chosen), rounds, habits, pairLikeTheCompleteGraph);
    },
  );
});

test('so does a field whose earlier Rounds were paired by hand, whatever the points', () => {
  holds(
    100,
    fc.tuple(between(9, 70), between(1, 9), settings, habits),
    ([size, rounds, chosen, habits]) => {
      pairLikeTheCompleteGraph(play(event(size, chosen), rounds, { ...habits, byHand: true }));
    },
  );
});

test('so does a hall under reform in which the first Seat always wins', () => {
  holds(2, fc.tuple(between(180, 220), seeds), ([size, seed]) => {
    play(
      event(size, { ruleset: 'reform', seed }),
      5,
      { firstSeatWins: 1 },
      pairLikeTheCompleteGraph,
    );
  });
});

test('Round 1 keeps as many members of a group apart as can be', () => {
  const groups = fc.array(fc.constantFrom('club', 'club', 'club', 'car', undefined), {
    minLength: 2,
    maxLength: 30,
    size: 'max',
  });
  holds(150, fc.tuple(groups, seeds), ([groups, seed]) => {
    pairLikeTheCompleteGraph(
      event(0, { seed, participants: groups.map((group, i) => ({ id: `p${i}`, group })) }),
    );
  });
});

test('a field plays as many Rounds as it has opponents for, with no rematch or second Bye', () => {
  holds(40, fc.tuple(between(5, 16), settings), ([size, chosen]) => {
    const swissRounds = size - 1 + (size % 2);
    play(event(size, { ...chosen, swissRounds }), swissRounds, { draws: 0.1 }, (record) => {
      const pairing = pairNextRound(record);
      assert.equal(
        pairing.notes.filter(({ kind }) => kind === 'rematch' || kind === 'second-bye'),
        [],
      );
      return pairing;
    });
  });
});

test.run();
