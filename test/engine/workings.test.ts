import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { explainStanding, rulesetIds, rulesets, standings } from '../../engine/index.ts';
import { randomFrom } from '../../engine/random.ts';
import { event, play, round } from './support/events.ts';
import { between, habits, holds, seeds } from '../support/property.ts';

const test = suite('Why a Participant stands where they do');

const sum = (terms, key) => terms.reduce((total, term) => total + term[key], 0);
const close = (a, b) => assert.ok(Math.abs(a - b) < 1e-9, `${a} is not ${b}`);

/** The figure that a reader gets from a working with pencil and paper. */
function workOut(working) {
  const { method, terms, part, whole, floor, cap = Infinity } = working;
  if (method === 'share') return Math.min(cap, Math.max(floor, whole && part / whole));
  if (method === 'sum') return sum(terms, 'value');
  if (method === 'pooled') {
    return (
      sum(terms, 'whole') && Math.floor((1000 * sum(terms, 'part')) / sum(terms, 'whole')) / 1000
    );
  }
  for (const term of terms) if (term.working) close(workOut(term.working), term.value);
  return terms.length ? sum(terms, 'value') / terms.length : working.otherwise;
}

/** Adds what pairing never makes: assigned losses, forfeits, scores and open Matches. */
function roughen(record) {
  const random = randomFrom(record.seed, 'rough');
  for (const played of record.rounds) {
    if (random() < 0.3) played.losses = played.matches.pop()?.seats ?? [];
    for (const match of played.matches) {
      const fate = random();
      if (fate < 0.1) played.matches[played.matches.indexOf(match)] = { seats: match.seats };
      else if (fate < 0.2) match.forfeits = match.seats.slice(0, 1);
      else match.scores = match.seats.map(() => Math.floor(100 * random()));
    }
  }
  return record;
}

for (const ruleset of rulesetIds) {
  test(`under ${ruleset}, the workings give every figure and the order`, () => {
    const sizes = fc.constantFrom(...rulesets[ruleset].tableSizes);
    const cases = fc.tuple(seeds, between(5, 14), between(0, 5), sizes, habits, fc.boolean());
    holds(30, cases, ([seed, players, rounds, tableSize, usual, byHand]) => {
      const fresh = event(players, { ruleset, seed, tableSize });
      const record = roughen(play(fresh, rounds, { ...usual, byHand }));
      const rows = standings(record);
      const scoring = rulesets[ruleset].scoring(tableSize);

      for (const [place, row] of rows.entries()) {
        const { rank, points, tally, tiebreakers, above, below } = explainStanding(record, row.id);
        assert.equal([rank, points], [row.rank, row.points]);
        assert.is(
          tally.wins * scoring.win + tally.byes * scoring.bye + tally.draws * scoring.draw,
          points,
        );
        assert.equal(
          tiebreakers.map(({ name, figure }) => [name, figure]),
          Object.entries(row.tiebreakers),
        );
        for (const { figure, working } of tiebreakers) close(workOut(working), figure);

        assert.equal([above?.id, below?.id], [rows[place - 1]?.id, rows[place + 1]?.id]);
        if (!below) continue;
        const [own, theirs] = [row, rows[place + 1]].map((r) => ({
          points: r.points,
          ...r.tiebreakers,
        }));
        const first = Object.keys(own).find((key) => Math.abs(own[key] - theirs[key]) > 1e-9);
        assert.is(below.name ?? below.by, first ?? 'lot');
        if (first) assert.equal([below.own, below.theirs], [own[first], theirs[first]]);
      }
    });
  });
}

const workingOf = (record, id, index = 0) => explainStanding(record, id).tiebreakers[index].working;
const spelled = ({ terms }) => terms.map(({ id, source, value }) => `${id ?? source} ${value}`);

test('a winless opponent shows the share and the floor that raised it', () => {
  const record = event('A B', { rounds: [round('A B 2-0')] });
  const working = { method: 'share', unit: 'match-points', part: 0, whole: 3, floor: 0.33 };
  assert.equal(workingOf(record, 'A').terms, [
    { source: 'opponent', id: 'B', value: 0.33, working },
  ]);
});

test('a TopDeck Bye is a table of phantoms, and a second meeting is left out', () => {
  const rounds = [round('A B C 1-0-0'), round('A B C 0-1-0'), round('A')];
  const working = workingOf(event('A B C', { ruleset: 'topdeck', tableSize: 3, rounds }), 'A');
  assert.equal([spelled(working), working.repeats], [['B 0.5', 'C 0.2', 'bye 0.2', 'bye 0.2'], 2]);
});

test("a Pokémon player who stopped sees the opponent's rate of that time", () => {
  const rounds = [round('B A 1-0', 'C'), round('C B 1-0')];
  const working = workingOf(event('A B C', { ruleset: 'pokemon', rounds }), 'A');
  assert.equal([spelled(working), working.frozenAfter], [['B 1'], 1]);
});

test('an unknown Participant is refused by name', () => {
  assert.throws(() => explainStanding(event('A B'), 'Z'), /Z/);
});

test.run();
