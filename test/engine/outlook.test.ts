import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  addRound,
  cutOutlook,
  cutSeeds,
  drop,
  outcome,
  pairNextRound,
  rulesetIds,
  standings,
} from '../../engine/index.ts';
import { below, randomFrom } from '../../engine/random.ts';
import { anyResult, event, ids, play, round } from './support/events.ts';
import { between, holds, seeds } from '../support/property.ts';

const OUTCOMES = ['win', 'draw', 'loss'] as const;

const lastRound = event('A B C D', {
  swissRounds: 2,
  rounds: [round('A B 2-0', 'C D 2-0'), round('A C', 'B D')],
});

test('the two leaders can draw into a Top 2', () => {
  const { round, win, draw, loss } = cutOutlook(lastRound, { id: 'A', cut: 2 });
  assert.is(round, 2);
  assert.equal(
    [win, draw],
    [
      { chance: 1, certain: 'in' },
      { chance: 1, certain: 'in' },
    ],
  );
  assert.equal(loss, { chance: 1 }, 'A has had the stronger opponents, but that is no proof');
});

test('with few Matches open the chance is exact', () => {
  const record = event('A B C D', { swissRounds: 1, rounds: [round('A B', 'C D')] });
  const { win, draw, loss } = cutOutlook(record, { id: 'A', cut: 1, drawRate: 0.2 });
  // A is first if the others draw, with the better score, or with the same score and the better lot.
  const lotFavours = (other: string) => Number(cutSeeds(event(`A ${other}`), 1)[0] === 'A');
  const onLevelScores = (lotFavours('C') + lotFavours('D')) / 2;
  assert.is(win.chance.toFixed(9), (0.2 + 0.8 * (0.25 + 0.5 * onLevelScores)).toFixed(9));
  assert.equal([win.samples, win.certain, draw.samples], [undefined, undefined, undefined]);
  assert.equal(loss, { chance: 0 }, 'if all four forfeit, the lot might favour A');
});

test('a chance of 1 is not called certain while an unlikely Result can spoil it', () => {
  const record = event('A B C D', { swissRounds: 1, rounds: [round('A B 1-1', 'C D')] });
  const [better] = cutSeeds(record, 1);
  assert.equal(cutOutlook(record, { id: better, cut: 1, drawRate: 0 }).win, { chance: 0 });
});

test('somebody who dropped is out, and leaves their place to the next', () => {
  const record = drop(lastRound, 'A');
  assert.equal(cutOutlook(record, { id: 'A', cut: 2 }).win, { chance: 0, certain: 'out' });
  assert.equal(cutOutlook(record, { id: 'B', cut: 3 }).loss, { chance: 1, certain: 'in' });
});

test('with no Match left, the three outcomes are alike', () => {
  const record = play(event(8, { swissRounds: 3 }), 3);
  const { id } = standings(record)[3];
  const certain = { chance: 1, certain: 'in' };
  assert.equal(cutOutlook(record, { id, cut: 4 }), { win: certain, draw: certain, loss: certain });
});

test('a simulation is repeatable, plays the Rounds to come, and shares out the places', () => {
  const record = play(event(16, { swissRounds: 4 }), 2);
  const query = { cut: 4, samples: 150, drawRate: 0 };
  const outlooks = record.participants.map(({ id }) => cutOutlook(record, { ...query, id }));
  assert.equal(cutOutlook(record, { ...query, id: 'p1' }), outlooks[0]);
  assert.ok(outlooks.every(({ round, win, loss }) => round === 3 && win.chance >= loss.chance));
  const places = outlooks.reduce((sum, { win, loss }) => sum + (win.chance + loss.chance) / 2, 0);
  assert.ok(Math.abs(places - 4) < 0.25, `the chances add up to ${places}`);
});

/** The last Round of 16 players, of whom the `unbeaten` have 12 points and the others 9. */
function crowdedTop(unbeaten: number) {
  const leaders = ids(16).slice(0, unbeaten);
  const rounds = [1, 2, 3, 4].map((r) => ({ matches: [], byes: r < 4 ? ids(16) : leaders }));
  const record = event(16, { swissRounds: 5, rounds, pairingOrder: 'rank' });
  return addRound(record, pairNextRound(record));
}

test('a draw that is enough while the others play is not once the tables above have drawn', () => {
  const record = crowdedTop(10);
  const { id } = standings(record)[9];
  const asked = (more) => cutOutlook(record, { id, cut: 8, drawRate: 0, ...more });
  assert.is(asked({ agreedDraws: false }).draw.chance, 1);
  assert.ok(asked({}).draw.chance < 0.5);
  assert.equal(asked({}).win, { chance: 1, certain: 'in' });
});

test('the leaders draw and shut the next out, unless they are seen to be playing', () => {
  const record = crowdedTop(8);
  const { id } = standings(record)[8];
  const query = { id, entry: { top: 8, ties: true }, drawRate: 0 };
  const chance = (more = {}) => cutOutlook(record, { ...query, ...more }).win.chance;
  const atFirst = chance();
  assert.is(chance({ agreedDraws: false }), 1);
  assert.ok(Math.abs(atFirst - (1 - 0.95 ** 4)) < 0.03, 'one of the four tables must play');
  for (const match of record.rounds[4].matches.slice(5)) match.wins = [2, 0];
  assert.ok(chance() > 0.8);
});

test('a last Round that is not paired yet has its agreed draws too', () => {
  const paired = crowdedTop(10);
  const record = { ...paired, rounds: paired.rounds.slice(0, 4) };
  const query = { id: standings(record)[9].id, cut: 8, drawRate: 0 };
  const [before, after] = [record, paired].map((one) => cutOutlook(one, query).draw.chance);
  assert.ok(Math.abs(before - after) < 0.05, `${before} and ${after}`);
});

test('a table plays where the draw suits only one of the two', () => {
  const rounds = [round('A B 2-0', 'C D 1-1', 'E F 2-0'), round('A B', 'C D', 'E F')];
  const asked = (agreedDraws) =>
    cutOutlook(event('A B C D E F', { swissRounds: 2, rounds }), { id: 'C', cut: 2, agreedDraws });
  assert.is(asked(true).win.chance.toFixed(2), asked(false).win.chance.toFixed(2));
});

test('a pod draws when that is good for all four', () => {
  const rounds = [{ matches: [], byes: ['A', 'B', 'C', 'D'] }, round('A B C D', 'E F G H')];
  const record = event('A B C D E F G H', { ruleset: 'topdeck', swissRounds: 2, rounds });
  const query = { id: 'E', entry: { top: 4, ties: true }, drawRate: 0 };
  const chance = (agreedDraws) => cutOutlook(record, { ...query, agreedDraws }).win.chance;
  assert.equal([chance(true).toFixed(6), chance(false)], ['0.050000', 1]);
});

test('what is called certain holds whatever the Results', () => {
  let proofs = 0;
  holds(
    60,
    fc.tuple(
      fc.constantFrom(...rulesetIds),
      between(4, 12),
      between(0, 3),
      between(0, 1),
      between(1, 5),
      seeds,
    ),
    ([ruleset, size, played, later, cut, seed]) => {
      const random = randomFrom(seed, 'any Result');
      const before = play(event(size, { ruleset, seed, swissRounds: played + 1 + later }), played, {
        draws: 0.2,
        byHand: true,
      });
      const record = addRound(before, pairNextRound(before));
      const open = record.rounds[played].matches;
      open.forEach(
        (match, i) =>
          (open[i] = i > 2 || (i > 0 && random() < 0.4) ? anyResult(match, random) : match),
      );
      const id = open[0].seats[below(2, random)];
      const outlook = cutOutlook(record, { id, cut, samples: 1 });
      for (let i = 0; i < 60 && OUTCOMES.some((own) => outlook[own].certain); i++) {
        const matches = open.map((match) => (match.wins ? match : anyResult(match, random)));
        const { certain } = outlook[outcome(matches[0])![matches[0].seats.indexOf(id)]];
        if (!certain) continue;
        const ended = {
          ...record,
          rounds: record.rounds.with(played, { ...record.rounds[played], matches }),
        };
        assert.is(
          cutSeeds(play(ended, later, { byHand: true, draws: 0.3 }), cut).includes(id),
          certain === 'in',
        );
        proofs++;
      }
    },
  );
  assert.ok(proofs > 500);
});

test.run();
