import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  addRound,
  cutOutlook,
  drop,
  entrantsOf,
  isFinished,
  openPhase,
  outcome,
  pairNextRound,
  pointsNeeded,
} from '../../engine/index.ts';
import { below, randomFrom } from '../../engine/random.ts';
import { between, holds, seeds } from '../support/property.ts';
import { anyResult, event, everybodyIn, play, round } from './support/events.ts';

const IN = { chance: 1, certain: 'in' };
const OUT = { chance: 0, certain: 'out' };
const swiss = (rounds, more = {}) => ({ system: 'swiss', rounds, ...more });
const top = (size) => ({ system: 'single-elimination', entry: { top: size } });

const twoDays = event('A B C D', {
  phases: [swiss(1), swiss(3, { format: 'Modern' }), swiss(2, { entry: { points: 7 } }), top(2)],
  rounds: [round('A B 2-0', 'C D')],
});

test('the points still needed for Day 2 come with the least wins and draws that give them', () => {
  const needs = (id, record = twoDays, more = {}) => {
    const { points, rounds, ways } = pointsNeeded(record, { id, ...more });
    return [points, rounds, ...ways.map(({ wins, draws }) => `${wins}+${draws}`)];
  };
  assert.equal(needs('A'), [4, 3, '1+1', '2+0']);
  assert.equal(needs('B'), [7, 3, '2+1', '3+0']);
  assert.equal(needs('C'), [7, 4, '2+1', '3+0']);
  assert.equal(needs('A', twoDays, { entry: { points: 2 } }), [0, 3, '0+0']);
  assert.equal(needs('B', twoDays, { entry: { points: 10 } }), [10, 3]);
  assert.equal(needs('A', drop(twoDays, 'A')), [4, 0]);
  assert.is(pointsNeeded(twoDays, { id: 'A', cut: 2 }), undefined);
  assert.equal(cutOutlook(twoDays, { id: 'B' }).needs, pointsNeeded(twoDays, { id: 'B' }));
});

test('it looks ahead through the Phases before the gate, and through an earlier gate', () => {
  const query = { id: 'B', samples: 400, drawRate: 0, agreedDraws: false };
  const { round, win, loss } = cutOutlook(twoDays, query);
  assert.equal([round, loss], [2, { chance: 0, samples: 400 }], 'a Bye might come instead');
  assert.ok(Math.abs(win.chance - 0.25) < 0.07, 'B must also win both Rounds after that');
  const final = cutOutlook(twoDays, { ...query, cut: 2 });
  assert.is(final.loss.chance, 0);
  assert.ok(final.win.chance > 0.1 && final.win.chance < win.chance + 0.07);
});

test('later Rounds stay inside the draft pods', () => {
  const record = openPhase(event(8, { phases: [swiss(2, { pools: 'draft' })] }), {
    podSizes: [7, 1],
  });
  const [[alone]] = record.phases[0].opening.pools.slice(1);
  const { loss } = cutOutlook(record, { id: alone, entry: { points: 6 }, samples: 30 });
  assert.equal(loss, { chance: 1, samples: 30 }, 'nobody is there to beat them');
});

test('a player competes within their Division, for as many Rounds as their flight has', () => {
  const participants = [...'ABCDEF', ...'GHIJKLMNOPQRST'].map((id, i) => ({
    id,
    division: i < 6 ? 'Juniors' : 'Masters',
  }));
  const phases = [swiss(5, { pools: 'flights' }), top(6)];
  const record = play(openPhase(event(0, { ruleset: 'pokemon', participants, phases })), 3);
  assert.equal(cutOutlook(record, { id: 'A' }), { win: IN, draw: IN, loss: IN });
  const rounds = (id) => pointsNeeded(record, { id, entry: { points: 9 } }).rounds;
  assert.equal([rounds('A'), rounds('G'), cutOutlook(record, { id: 'G' }).round], [0, 2, 4]);
});

test('being level with the last place is enough where ties get in', () => {
  const record = event('A B C D', { swissRounds: 1, rounds: [round('A B', 'C D')] });
  assert.equal(cutOutlook(record, { id: 'A', entry: { top: 1, ties: true } }).win, IN);
  assert.not(cutOutlook(record, { id: 'A', entry: { top: 1 } }).win.certain);
});

test('the absent are expected to stay away, but nothing is proved that they could spoil', () => {
  const record = event('A B C', { swissRounds: 3, rounds: [round('A B 2-0')] });
  record.participants[2].absent = true;
  const { loss } = cutOutlook(record, { id: 'B', cut: 2, samples: 20 });
  assert.equal(loss, { chance: 1, samples: 20 });
  const lastRound = { ...record, swissRounds: 2, rounds: [...record.rounds, round('A B')] };
  assert.equal(cutOutlook(lastRound, { id: 'B', cut: 2 }).loss, IN);
  assert.equal(cutOutlook(lastRound, { id: 'C', cut: 3 }).win, OUT);
});

test('what it cannot look ahead to is refused with the reason', () => {
  const refuses = (record, query, message) =>
    assert.throws(
      () => cutOutlook(record, { id: 'A', ...query }),
      (error) => error.code === 'invalid-argument' && error.message.includes(message),
      message,
    );
  refuses(twoDays, { cut: 2, entry: { top: 2 } }, 'not both');
  refuses(twoDays, { entry: {} }, '"top" or "points"');
  refuses(twoDays, { agreedDraws: 'no' }, 'true or false');
  refuses(event('A B', { swissRounds: 2 }), {}, 'needs a "cut"');
  refuses(event('A B', { swissRounds: 1e9 }), { cut: 1 }, 'beyond Round 256');
  refuses(event('A B', { phases: [swiss(1), swiss(), top(2)] }), {}, 'a Swiss with "rounds"');
  refuses(event('A B', { phases: [swiss(1, { pools: 'draft' }), top(2)] }), {}, '"openPhase"');
});

const rules = fc.oneof(
  fc.record({ top: between(1, 6), ties: fc.boolean(), byAttendance: fc.boolean() }),
  fc.record({ points: between(1, 9) }),
);
const pools = fc.constantFrom(undefined, undefined, 'draft', 'flights', { groups: 2 });
const plans = fc.array(
  fc.record({
    rounds: between(1, 2),
    pools,
    entry: fc.constantFrom(undefined, undefined, { top: 6 }, { points: 1 }),
  }),
  { minLength: 1, maxLength: 3 },
);

/** Plays on with any Results at all, while those who were absent come and go. */
function playOn(start, rounds, random) {
  let record = structuredClone(start);
  const { matches = [] } = record.rounds.at(-1) ?? {};
  matches.forEach((match, i) => match.wins ?? (matches[i] = anyResult(match, random)));
  for (let r = 0; r < rounds; r++) {
    if (isFinished(record)) record = openPhase(record, { seed: String(random()) });
    const absent = record.participants.flatMap((one) =>
      one.absent && random() < 0.5 ? one.id : [],
    );
    const pairing = pairNextRound(record, { absent, seed: String(random()) });
    record.rounds.push({ ...pairing, matches: pairing.matches.map((m) => anyResult(m, random)) });
    for (const one of record.participants) one.absent &&= !everybodyIn(pairing).includes(one.id);
  }
  return record;
}

test('under any Phases, Pools, Divisions and rule, what is called certain is what happens', () => {
  const proofs = { in: 0, out: 0 };
  const rulesets = fc.constantFrom('mtr', 'pokemon', 'topdeck');
  const cases = fc.tuple(rulesets, between(6, 13), plans, rules, between(0, 1), seeds);
  holds(150, cases, ([ruleset, size, plan, entry, later, seed]) => {
    const random = randomFrom(seed, 'any Phases');
    const phases = plan.map((rules, i) =>
      swiss(0, { ...rules, ...(i === 0 && { entry: undefined }) }),
    );
    const fresh = event(size, { ruleset, seed, phases: [...phases, { ...top(2), entry }] });
    const isSame = (other) =>
      other && (other.top ?? -other.points) === (entry.top ?? -entry.points);
    if (phases.some((phase) => isSame(phase.entry))) return;
    const divisions = 1 + below(2, random);
    for (const one of fresh.participants)
      Object.assign(one, { division: `D${below(divisions, random)}`, absent: random() < 0.2 });
    const total = phases.reduce((sum, { rounds }) => sum + rounds, 0);
    if (total <= later) return;

    let before = playOn(openPhase(fresh), total - later - 1, random);
    if (isFinished(before)) before = openPhase(before);
    const absent = before.participants.flatMap((one) => (one.absent ? one.id : []));
    const record = addRound(before, pairNextRound(before, { absent }));
    const { matches } = record.rounds.at(-1);
    if (matches.length === 0) return;
    matches.forEach((match, i) => i > 1 && (matches[i] = anyResult(match, random)));
    const [id] = matches[0].seats;
    const outlook = cutOutlook(record, { id, entry, samples: 2 });
    for (let i = 0; i < 12; i++) {
      const ended = playOn(record, later, random);
      const { certain } = outlook[outcome(ended.rounds[record.rounds.length - 1].matches[0])[0]];
      if (!certain) continue;
      assert.is(entrantsOf(ended, entry).includes(id), certain === 'in');
      proofs[certain]++;
    }

    const ended = playOn(record, later, random);
    const entrants = entrantsOf(ended, entry);
    for (const { id } of ended.participants)
      assert.equal(cutOutlook(ended, { id, entry }).win, entrants.includes(id) ? IN : OUT);
  });
  assert.ok(proofs.in > 200 && proofs.out > 100, JSON.stringify(proofs));
});

test.run();
