import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Rehearsal } from '../support/rehearsal.ts';

const layout = ({ matches, byes }) =>
  `${matches.map(({ seats }) => seats.length).join('')}+${byes.length}`;
const COMMANDER = { ruleset: 'topdeck' };

test('an uneven field is seated as its Ruleset says', () => {
  const round = (ruleset) => new Rehearsal(10, { ruleset, tableSize: 4 }).start().round;
  assert.is(layout(round('topdeck')), '44+2');
  assert.is(layout(round('addendum')), '433+0');
});

test('pods meet new people, and the late Seats go first next', () => {
  const event = new Rehearsal(16, COMMANDER);
  const first = event.start().end().round;
  const earlier = (id) => first.matches.find(({ seats }) => seats.includes(id));
  for (const { seats } of event.start().round.matches) {
    assert.is(new Set(seats.map(earlier)).size, 4);
    const before = seats.map((id) => earlier(id).seats.indexOf(id));
    assert.equal(before, before.toSorted().reverse());
  }
});

test('the final sits by seed and plays on without a leaver', () => {
  const event = new Rehearsal(8, { ...COMMANDER, swissRounds: 1, cutSize: 4 }).start().end();
  const seeds = event.standings.slice(0, 4).map(({ id }) => id);
  assert.equal(event.start().paired, seeds);

  event.drop(seeds[0]);
  event.refused('endRound', {}, 'results-missing');
  event.send('reportResult', { from: seeds[2], round: 2, wins: [0, 0, 0, 0] });
  event.send('endRound');
  assert.is(event.standingOf(seeds[1]).place, 1, 'the best seed among those who drew');
});

test('points scored break ties in a wargame', () => {
  const event = new Rehearsal(4, { ruleset: 'points-scored' });
  const { matches } = event.start().round;
  event.send('setResult', { round: 1, table: 1, wins: [1, 0], scores: [60, 55] });
  event.send('setResult', { round: 1, table: 2, wins: [1, 0], scores: [90, 10] });
  assert.is(event.standings[0].id, matches[1].seats[0]);
});

test('in a round robin all meet once, and a leaver forfeits the rest', () => {
  const event = new Rehearsal(4, { system: 'round-robin' }).start().end(['1']);
  event.refused('addGuests', { names: ['Late'] }, 'field-is-fixed');
  event.drop('1');
  event.playToTheEnd();

  const matches = event.view.rounds.flatMap((round) => round.matches);
  assert.is(new Set(matches.map(({ seats }) => seats.toSorted().join())).size, 6);
  const { wins, losses } = event.standingOf('1');
  assert.equal([wins, losses], [1, 2]);
});

test('single elimination gives the top seeds Byes and needs winners', () => {
  const event = new Rehearsal(6, { system: 'single-elimination' });
  assert.equal(event.start().round.byes, ['1', '2']);
  event.refused('setResult', { round: 1, table: 1, wins: [1, 1] }, 'winner-needed');
  event.end(['6']);
  event.start().end(['6']);
  event.start().end(['6']);
  assert.equal([event.view.status, event.standingOf('6').place], ['finished', 1]);
});

test('a Round played on paper is typed in, and the event goes on live', () => {
  const event = new Rehearsal(4);
  event.send('pairRound');
  const matches = [
    { seats: ['1', '2'], wins: [2, 0] },
    { seats: ['3', '4'], wins: [2, 1] },
  ];
  event.send('enterRound', { matches, byes: [] });
  assert.equal(event.start().round.matches[0].seats.toSorted(), ['1', '3']);
});

test.run();
