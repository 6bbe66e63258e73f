import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { listedIn, pairNextRound } from '../../engine/index.ts';
import { plainRecord } from '../../server/reports/standings.ts';
import { deckPhaseOf } from '../../server/tournament/view/deck-phases.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const swiss = (rounds, more = {}) => ({ system: 'swiss', ...(rounds && { rounds }), ...more });
const top = (size, more = {}) => ({ system: 'single-elimination', entry: { top: size }, ...more });
const change = (event, settings) => event.attempt('updateSettings', { settings });

test('the flat settings and the list of Phases that says the same play the same event', () => {
  const flat = new Rehearsal(11, { swissRounds: 3, cutSize: 4 }).play(5);
  const listed = new Rehearsal(11, { phases: [swiss(3), top(4)] }).play(5);
  assert.equal(listed.view, {
    ...flat.view,
    settings: { ...flat.view.settings, phases: [swiss(3), top(4)] },
  });
  assert.is(listed.view.status, 'finished');
});

test('a flat setting changes the first Phase or the cut of a list', () => {
  const event = new Rehearsal(4, { phases: [swiss(3), swiss(2), top(4, { thirdPlace: true })] });
  change(event, { swissRounds: 1, cutSize: 6 });
  assert.equal(event.view.settings.phases, [swiss(1), swiss(2), top(6, { thirdPlace: true })]);
  change(event, { swissRounds: null, cutSize: 0 });
  assert.equal(event.view.settings.phases, [swiss(), swiss(2)]);
});

test('a cut that names no format is played with the deck before it', () => {
  const phases = [swiss(3, { pools: 'draft' }), swiss(3, { format: 'Modern' }), top(4)];
  assert.is(deckPhaseOf(new Rehearsal(8, { phases }).view.settings, 2), 1);
});

test('each Phase has its own Match length and clock, and a Day 2 only its entrants', () => {
  const dayTwo = swiss(1, { entry: { points: 3 }, bestOf: 1, roundLengthMs: 5_000 });
  const event = new Rehearsal(8, { roundLengthMs: 9_000, phases: [swiss(1), dayTwo, top(2)] });
  assert.equal([event.start().round.bestOf, event.view.clock], [3, { endsAt: 9_000 }]);
  event.report().send('endRound').start();
  assert.equal(
    [event.round.bestOf, event.view.clock, event.view.status],
    [1, { endsAt: 5_000 }, 'swiss'],
  );
  assert.equal(
    listedIn(event.round).map((id) => event.pointsOf(id)),
    [3, 3, 3, 3],
  );
  assert.not(event.view.participants.some(({ dropped }) => dropped));
  assert.is(event.attempt('addGuests', { names: ['Late'] }), 'field-is-fixed');
  event.takeBack().add();
});

test('a plan that cannot be played is refused with its reason', () => {
  const event = new Rehearsal(5, { phases: [swiss(1), swiss(1, { entry: { points: 6 } })] });
  const refusalOf = (...phases) => change(event, { phases });
  assert.is(refusalOf(top(4)), 'first-phase-has-entry');
  assert.is(refusalOf(swiss(1), top(4), swiss(1)), 'phase-after-elimination');
  assert.is(refusalOf(swiss(1, { thirdPlace: true })), 'phase-lacks-option');
  assert.is(event.play().attempt('pairRound'), 'entry-not-met');
  assert.is(refusalOf({ system: 'round-robin' }), 'phase-has-started');
  assert.is(refusalOf(swiss(1), { system: 'round-robin', pools: { groups: 3 } }), undefined);
  assert.is(event.attempt('pairRound'), 'too-many-groups');
  assert.is(refusalOf(swiss(1), swiss(2, { entry: { points: 3 } })), undefined);
  event.play();
  assert.is(refusalOf(swiss(2), swiss(2, { entry: { points: 3 } })), 'phase-has-started');
});

test("a draft's pods can be changed, posted and taken back before its first Round", () => {
  const event = new Rehearsal(14, { phases: [swiss(null, { pools: 'draft' })] }).send('pairRound');
  const pods = () => (event.desk.preview.opening ?? event.view.openings[0]).pools;
  assert.equal([pods().map(({ length }) => length), event.view.openings], [[8, 6], []]);
  assert.is(event.attempt('resizePools', { sizes: [7, 6] }), 'pool-sizes');
  const [[a], [b]] = (event.send('resizePools', { sizes: [7, 7] }), pods());
  event.send('postPools').send('swapInPools', { participants: [a, b] });
  const posted = event.view.openings[0].pools;
  assert.equal([posted[0][0], posted[1][0]], [b, a]);
  assert.equal(event.desk.preview.matches[0].seats, [b, posted[0][3]]);

  assert.equal(
    [event.start().view.settings.swissRounds, plainRecord(event.view).rounds[0].pools],
    [3, posted],
  );
  assert.equal(event.takeBack().view.openings[0].pools, posted);
  assert.equal([event.takeBack().view.openings, pods()], [[], posted]);
});

test('a program can pair on from the record of any Phase', () => {
  const phases = [
    { system: 'round-robin', pools: { groups: 2 } },
    top(4, { system: 'double-elimination' }),
  ];
  const event = new Rehearsal(8, { phases }).play(4);
  const { matches } = pairNextRound(JSON.parse(JSON.stringify(plainRecord(event.view))));
  assert.equal(
    matches.map(({ seats }) => seats),
    event.start().round.matches.map(({ seats }) => seats),
  );
});

test.run();
