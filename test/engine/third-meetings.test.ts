import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { drop, pairNextRound, repairPairing } from '../../engine/index.ts';
import { between, holds, seeds } from '../support/property.ts';
import { event, play, round } from './support/events.ts';
import { podFaultsIn } from './support/pod-baseline.ts';
import { canGoOn, hasThirdMeeting, podRounds } from './support/pod-oracle.ts';

const RULESETS = ['topdeck', 'addendum'] as const;
const rulesets = fc.constantFrom(...RULESETS);
const HABITS = { draws: 0.15 };

const played = (size, settings, rounds = Infinity) => play(event(size, settings), rounds, HABITS);

test('11 or 12 players get through 3 Rounds with nobody meeting three times', () => {
  const cases = fc.tuple(rulesets, between(11, 12), fc.constantFrom(3, undefined), seeds);
  holds(20, cases, ([ruleset, size, swissRounds, seed]) => {
    assert.not(hasThirdMeeting(played(size, { ruleset, swissRounds, seed }, 3).rounds));
  });
});

test('in a small field, two meet three times only where no plan for its Rounds avoids that', () => {
  let forced = 0;
  for (const ruleset of RULESETS) {
    for (const tableSize of [3, 4, 5]) {
      for (let size = tableSize + 1; size <= 4 * tableSize; size++) {
        // The exhaustive search can rule out a fourth Round for up to eight players.
        for (const swissRounds of size <= 8 || tableSize < 5 ? [3, 4] : [3]) {
          const name = `${ruleset}, ${size} players in pods of ${tableSize}, ${swissRounds} Rounds`;
          const record = played(size, { ruleset, tableSize, swissRounds, seed: name });
          if (!hasThirdMeeting(record.rounds)) continue;
          forced++;
          // All first Rounds are alike but for the names.
          assert.not(canGoOn(podRounds(record), [record.rounds[0]], swissRounds - 1), name);
        }
      }
    }
  }
  assert.ok(forced > 5);
});

test('of the Rounds with no third meeting, it takes one with the fewest repeats and least spread', () => {
  holds(
    12,
    fc.tuple(fc.constantFrom(7, 8, 11, 12), between(2, 3), seeds),
    ([size, rounds, seed]) => {
      const record = played(size, { ruleset: 'topdeck', seed, swissRounds: rounds + 1 }, rounds);
      const faultsOf = podFaultsIn(record);
      const [best] = [...podRounds(record)(record.rounds)]
        .map(faultsOf)
        .sort((a, b) => a.repeats - b.repeats || a.spread - b.spread);
      assert.equal(faultsOf(pairNextRound(record)), best);
    },
  );
});

test('a smaller table goes out of turn only to spare a third meeting', () => {
  const atSmaller = ({ rounds }) =>
    rounds.flatMap(({ matches }) => matches.at(-1).seats).toSorted();
  holds(8, seeds, (seed) => {
    const eleven = played(11, { ruleset: 'addendum', swissRounds: 3, seed });
    assert.is(new Set(atSmaller(eleven)).size, 9);
    // Three who leave the smaller table together would share the larger one twice more.
    const seven = played(7, { ruleset: 'addendum', swissRounds: 3, seed });
    assert.not(hasThirdMeeting(seven.rounds));
  });
});

test('a Bye leaves the last in the standings only to spare a third meeting', () => {
  const byesAfter = (...rounds) =>
    pairNextRound(event('A B C D E F G H I', { ruleset: 'topdeck', rounds })).byes;
  const first = round('A B C D 0-0-0-0', 'E F G H 0-0-0-0');
  assert.equal(byesAfter(first, round('A B 0-1')), ['I']);
  // Two tables cannot part three who have all met twice, so the lowest of them sits out.
  assert.equal(byesAfter(first, round('A B C 1-1-0')), ['C']);
});

test('a repair avoids a third meeting, now and in the next Round, wherever some pairing does', () => {
  let avoidable = 0;
  const cases = fc.tuple(rulesets, between(8, 13), between(1, 2), fc.nat(), seeds);
  holds(40, cases, ([ruleset, size, rounds, leaver, seed]) => {
    const before = played(size, { ruleset, seed, swissRounds: rounds + 2 }, rounds);
    const record = drop(before, `p${1 + (leaver % size)}`);
    const next = podRounds(record);
    if (!canGoOn(next, record.rounds, 2)) return;
    avoidable++;
    const after = [...record.rounds, repairPairing(record, pairNextRound(before))];
    assert.not(hasThirdMeeting(after));
    assert.ok(canGoOn(next, after, 1));
  });
  assert.ok(avoidable > 20);
});

test.run();
