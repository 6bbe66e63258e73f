import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Rehearsal } from '../support/rehearsal.ts';

const tables = (...seats) => seats.map((pair) => ({ seats: [...pair] }));
const seatsOf = ({ matches }) => matches.map(({ seats }) => seats);
const meetings = (round) => seatsOf(round).map((seats) => seats.toSorted().join());

test('later Rounds go by points, with no rematch or second Bye', () => {
  const event = new Rehearsal(9, { swissRounds: 5 });
  const rounds = [event.start().end().round];
  const standings = event.standings;
  rounds.push(event.start().end().round);
  const pointsOf = (id) => standings.find((row) => row.id === id).points;
  assert.equal(rounds[1].byes, [standings.at(-1).id]);
  assert.is(seatsOf(rounds[1]).filter(([a, b]) => pointsOf(a) !== pointsOf(b)).length, 1);

  while (rounds.length < 5) rounds.push(event.start().end().round);
  assert.is(new Set(rounds.flatMap(meetings)).size, 20);
  assert.is(new Set(rounds.flatMap(({ byes }) => byes)).size, 5);
});

test('a Bye is a 2-0 win', () => {
  const event = new Rehearsal(3);
  const { points, tiebreakers } = event.standingOf(event.start().round.byes[0]);
  assert.equal([points, tiebreakers.gw], [3, 1]);
});

test('two players change places in the preview, Bye included', () => {
  const event = new Rehearsal(5);
  event.send('pairRound');
  event.send('editPreview', { matches: tables('12', '34'), byes: ['5'] });
  event.send('swapInPreview', { participants: ['2', '5'] });
  const round = event.start().round;
  assert.equal([meetings(round), round.byes], [['1,5', '3,4'], ['2']]);
});

test('an edit that seats somebody twice or not at all names them', () => {
  const event = new Rehearsal(4);
  event.send('pairRound');
  const edit = (...seats) => ({ matches: tables(...seats), byes: [] });

  assert.match(event.refused('editPreview', edit('12', '31'), 'seated-twice').message, 'P1');
  assert.match(event.refused('editPreview', edit('12'), 'left-out').message, 'P3');
  event.refused('editPreview', edit('12', '39'), 'unknown-participant');
  event.refused('editPreview', edit('1234'), 'wrong-table-size');
  event.refused('editPreview', { ...edit(), byes: ['1', '2', '3', '4'] }, 'no-matches');
});

test('a rematch, by hand or forced, is allowed with a warning', () => {
  const event = new Rehearsal(2, { swissRounds: 2 }).start().end();
  event.send('pairRound');
  assert.ok(event.preview.notes.some(({ kind }) => kind === 'rematch'));
  event.start([['2', '1']]);
});

test('a stale preview cannot start; its repair keeps the edits', () => {
  const event = new Rehearsal(6);
  event.send('pairRound');
  event.send('editPreview', { matches: tables('12', '34', '56'), byes: [] });
  event.drop('3');
  event.add();

  assert.equal(event.preview.stale, { gone: ['3'], missing: ['7'] });
  event.refused('startRound', {}, 'preview-stale');
  event.send('repairPreview');
  assert.equal(meetings(event.start().round), ['1,2', '4,7', '5,6']);
});

test('a preview that changed since the desk showed it does not start', () => {
  const event = new Rehearsal(4);
  event.send('pairRound');
  const { revision } = event.preview;
  event.send('pairRound', { again: true });
  event.refused('startRound', { preview: revision }, 'preview-changed');
});

test('the clock decides nothing', () => {
  const event = new Rehearsal(2, { roundLengthMs: 60_000 }).start();
  event.send('addTime', { ms: -120_000 });
  event.send('reportResult', { from: '1', round: 1, wins: [1, 0] });
  assert.is(event.round.status, 'running');
});

test('with one player left it offers to finish, and can reopen', () => {
  const event = new Rehearsal(2, { swissRounds: 3, cutSize: 4 }).start().win();
  event.drop('1');
  event.send('endRound', { pairNext: true });
  event.refused('pairRound', {}, 'too-few-participants');

  event.send('finishTournament');
  assert.is(event.view.status, 'finished');
  event.send('reopenTournament');
  assert.is(event.view.status, 'swiss');
});

test('the last Swiss Round finishes an event without a cut', () => {
  const event = new Rehearsal(4, { swissRounds: 1 }).start().end();
  assert.is(event.view.status, 'finished');
  event.refused('pairRound', {}, 'tournament-finished');
  event.send('takeBackRound');
  assert.is(event.view.status, 'swiss');
});

test.run();
