import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Rehearsal } from '../support/rehearsal.ts';
import { byPlace, seedsOf } from '../support/seeds.ts';

/** The Swiss is over. */
function afterSwiss({ guests = 12, ...settings } = {}) {
  const event = new Rehearsal(guests, { swissRounds: 2, cutSize: 8, ...settings }).play(2);
  const places = () => byPlace(event.standings);
  return { event, places, ...seedsOf(event.standings) };
}

test('a Drop before it starts is replaced, also in its preview', () => {
  const { event, seeded, seed } = afterSwiss();
  event.send('pairRound');
  event.drop(seed(3));
  assert.is(seeded(event.start().round), '1v9 5v6 2v8 4v7');
});

test('a Drop during it loses that Match and calls nobody up', () => {
  const { event, seeded, seed } = afterSwiss();
  event.start();
  event.send('drop', { from: seed(3) });
  event.end();
  assert.is(seeded(event.start().round), '1v4 2v6');
  event.refused('addGuests', { names: ['Late'] }, 'field-is-fixed');
});

test('taken back, it keeps a loser who has dropped, and replaces a no-show', () => {
  const { event, seeded, seed } = afterSwiss();
  event.start().win();
  event.drop(seed(8));
  const before = event.round;
  event.send('takeBackRound', { results: 4 });
  assert.equal(event.start().round, before);

  event.send('clearResult', { round: 3, table: 3 });
  event.noShow(seed(7));
  event.send('takeBackRound', { results: 4 });
  const { returning, lost } = event.preview;
  assert.equal([returning, seeded({ matches: lost })], [[2, 4], '1v8 2v7']);
  assert.is(seeded(event.start().round), '1v9 4v5 2v8 3v6');
});

test('a disqualified player is last, and all others move up with their figures', () => {
  const { event, seeded, seed } = afterSwiss({ cutSize: 4 });
  const rows = () => event.standings.map((row) => [row.id, row.tiebreakers]);
  const before = rows();
  event.send('disqualify', { participant: seed(2), disqualified: true });
  assert.equal(rows(), [before[0], ...before.slice(2), before[1]]);
  assert.is(seeded(event.start().end().round), '1v5 3v4');
  event.start().end();

  event.send('disqualify', { participant: seed(1), disqualified: true });
  const placeOf = (rank) => event.standingOf(seed(rank)).place;
  assert.equal([3, 1, 2].map(placeOf), [1, 11, 12]);
  event.send('disqualify', { participant: seed(1), disqualified: false });
  assert.is(placeOf(1), 1);
});

test('undoing that Drop gives the Match back', () => {
  const { event, seed } = afterSwiss();
  const { matches } = event.start().round;
  event.drop(seed(3));
  event.send('reinstateParticipant', { participant: seed(3) });
  assert.equal(event.round.matches, matches);
});

test('a winner who drops loses the next Match', () => {
  const { event, seed, places } = afterSwiss({ cutSize: 4 });
  event.start().end();
  event.drop(seed(1));
  event.start().end();
  assert.equal(places().slice(0, 2), [2, 1]);
});

test('it still ends when everybody drops', () => {
  const { event, seed } = afterSwiss({ cutSize: 4 });
  event.start();
  for (const rank of [1, 2, 3, 4]) event.drop(seed(rank));
  event.end();
  event.playToTheEnd();
  assert.is(event.view.status, 'finished');
});

test('with fewer players than places the top seeds have Byes', () => {
  const { event, seeded, seed } = afterSwiss({ guests: 6 });
  const round = event.start().round;
  assert.equal([seeded(round), round.byes], ['4v5 3v6', [seed(1), seed(2)]]);
});

test('a draw is refused', () => {
  const { event } = afterSwiss();
  event.start();
  event.refused('setResult', { round: 3, table: 1, wins: [1, 1] }, 'winner-needed');
});

test('a corrected winner advances, unless the next Round has started', () => {
  const { event, seeded } = afterSwiss();
  const correct = (table) => event.send('setResult', { round: 3, table, wins: [0, 2] });
  event.start().end();
  event.send('pairRound');
  correct(1);
  assert.is(seeded(event.start().round), '4v8 2v3');

  correct(3);
  assert.is(seeded(event.round), '4v8 2v3');
  event.end();
  assert.is(seeded(event.start().round), '2v4');
});

test('a final entered backwards is corrected after the end', () => {
  const { event, places } = afterSwiss({ cutSize: 4 });
  event.playToTheEnd();
  event.send('setResult', { round: 4, table: 1, wins: [1, 2] });
  assert.equal(places().slice(0, 4), [2, 1, 3, 4]);
});

test('a corrected Swiss Result leaves the seeds alone', () => {
  const { event } = afterSwiss();
  event.start();
  const [{ cutSeeds }, standings] = [event.view, event.standings];
  event.send('setResult', { round: 2, table: 1, wins: [0, 2] });
  assert.not.equal(event.standings, standings);
  assert.equal(event.view.cutSeeds, cutSeeds);
});

test('taking its first Round back opens the seeds again', () => {
  const { event, seeded, seed } = afterSwiss({ cutSize: 4 });
  event.start();
  event.send('takeBackRound');
  assert.is(event.view.cutSeeds, null);
  event.drop(seed(1));
  assert.is(seeded(event.start().round), '2v5 3v4');
});

test('the desk is told the seeds that a Round from paper must have', () => {
  const { event, seed } = afterSwiss({ cutSize: 2 });
  event.start().win();
  event.drop(seed(2));
  event.send('takeBackRound', { results: 1 });
  event.send('discardPreview');
  const { cutSeeds } = event.desk;
  assert.equal(cutSeeds, [seed(1), seed(2)]);
  event.send('enterRound', { matches: [{ seats: cutSeeds, wins: [2, 0] }], byes: [] });
  assert.is(event.desk.cutSeeds, null);
});

test('somebody who has dropped does not advance from a drawn pod on paper', () => {
  const pods = { guests: 16, tableSize: 4, ruleset: 'addendum', cutSize: 16 };
  const { event, seed, places } = afterSwiss(pods);
  const seats = [1, 2, 3, 4].map(seed);
  event.start().end(seats);
  event.drop(seed(1));
  event.send('enterRound', { matches: [{ seats, wins: [0, 0, 0, 0] }], byes: [] });
  assert.equal(event.round.matches[0].forfeits, [seed(1)]);
  assert.is(places()[0], 2);
});

test.run();
