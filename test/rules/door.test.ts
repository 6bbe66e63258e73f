import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { listedIn } from '../../engine/index.ts';
import { FEE, Rehearsal } from '../support/rehearsal.ts';

const test = suite('The door');

/** Four are on the list, and Wu, Xi and Yo wait with the tickets 1, 2 and 3. */
function soldOut(settings = {}) {
  const open = { visibility: 'public', signUp: true, limit: 4, waitingList: true };
  const event = new Rehearsal(4, { ...open, ...settings });
  for (const name of ['Wu', 'Xi', 'Yo']) event.send('joinAsGuest', { name });
  return event;
}

const listed = (event) => event.view.participants.map(({ name }) => name).join(' ');
const waiting = (event) => event.desk.waiting.map(({ name }) => name).join(' ');
const change = (event, settings) => event.send('updateSettings', { settings });

test('those past the limit wait, and each place that comes free goes to the first', () => {
  const event = soldOut();
  assert.equal([listed(event), waiting(event)], ['P1 P2 P3 P4', 'Wu Xi Yo']);
  event.send('drop', { from: '2' });
  assert.equal([listed(event), waiting(event)], ['P1 P3 P4 Wu', 'Xi Yo']);
  change(event, { limit: 5 });
  assert.is(waiting(event), 'Yo');
  change(event, { limit: null });
  assert.equal([listed(event), waiting(event)], ['P1 P3 P4 Wu Xi Yo', '']);
});

test('the desk admits out of turn and over the limit, and nobody moves up until there is room', () => {
  const event = soldOut().send('admitWaiting', { tickets: [3] });
  assert.is(event.attempt('admitWaiting', { tickets: [3] }), 'not-waiting');
  assert.is(waiting(event.drop('1')), 'Wu Xi');
  event.send('removeWaiting', { tickets: [1] }).drop('2');
  assert.equal([listed(event), waiting(event)], ['P3 P4 Yo Xi', '']);
});

test('without the setting the limit refuses, and those who waited before still move up', () => {
  const event = change(soldOut(), { waitingList: false });
  assert.is(event.attempt('joinAsGuest', { name: 'Zed' }), 'tournament-full');
  assert.is(waiting(event.drop('1')), 'Xi Yo');
});

test('somebody who moves up has their name shortened like all others', () => {
  const event = soldOut({ shortNames: true }).send('removeWaiting', { tickets: [1, 2, 3] });
  event.send('joinAsGuest', { name: 'Ada Lovelace' }).drop('1');
  assert.is(listed(event), 'P2 P3 P4 Ada L.');
});

test('somebody who waits keeps their Division when it is renamed', () => {
  const event = soldOut({ divisions: ['Kids', 'Adults'] });
  event.send('joinAsGuest', { name: 'Zed', division: 'Kids' });
  change(event, { divisions: ['Under 12', 'Adults'] }).send('admitWaiting', { tickets: [4] });
  assert.is(event.view.participants.at(-1).division, 'Under 12');
});

test('somebody who waits is placed by their year of birth', () => {
  const divisions = ['Juniors', 'Seniors', 'Masters'];
  const event = soldOut({ divisions, startsAt: '2027-01-09T10:00:00Z' });
  event.send('removeWaiting', { tickets: [1, 2, 3] });
  event.send('joinAsGuest', { name: 'Zed', birthYear: 2012 }).drop('1');
  assert.is(event.view.participants.at(-1).division, 'Seniors');
});

test('from Round 1 on only the desk admits, also once that Round is taken back', () => {
  const event = soldOut(FEE).pay(['1', '2', '3']).start();
  event.send('removeParticipant', { participant: '4' });
  assert.is(event.attempt('joinAsGuest', { name: 'Zed' }), 'sign-up-closed');
  event.takeBack().send('joinAsGuest', { name: 'Zed' });
  assert.equal([listed(event), waiting(event)], ['P1 P2 P3', 'Wu Xi Yo Zed']);
  event.start().send('admitWaiting', { tickets: [2] });
  assert.is(listed(event), 'P1 P2 P3 Xi');
});

test('whoever has not checked in is left out, paid or not', () => {
  const event = new Rehearsal(4, { checkIn: true, ...FEE }).pay(['1', '2', '3']);
  assert.is(event.attempt('checkIn', { from: '1', code: 'bcdfh' }), 'wrong-check-in-code');
  event.send('checkIn', { from: '1', code: ' 8CD FG.' });
  event.send('setCheckedIn', { participants: ['2', '4'], checkedIn: true });
  assert.equal([event.desk.notCheckedIn, event.desk.unpaid], [['3'], ['4']]);
  assert.equal(listedIn(event.start().round).sort(), ['1', '2']);

  // The desk has both of these in front of it.
  event.letPlay('3').add();
  assert.equal(event.desk.notCheckedIn, []);
});

test('a bracket does not start without them, and turning check-in on later shuts nobody out', () => {
  const bracket = new Rehearsal(4, { checkIn: true, system: 'single-elimination' });
  bracket.send('setCheckedIn', { participants: ['1', '2', '3'], checkedIn: true });
  assert.is(bracket.attempt('pairRound'), 'absent-in-fixed-field');

  const event = new Rehearsal(4).play();
  assert.is(event.attempt('checkIn', { from: '1', code: 'bcdfg' }), 'no-check-in');
  assert.is(listedIn(change(event, { checkIn: true }).start().round).length, 4);
});

test('somebody who has played a Round on paper is checked in, and makes the cut', () => {
  const event = new Rehearsal(4, { checkIn: true, swissRounds: 1, cutSize: 2 });
  event.send('setCheckedIn', { participants: ['2', '3', '4'], checkedIn: true });
  const matches = [
    { seats: ['1', '3'], wins: [2, 0] },
    { seats: ['2', '4'], wins: [2, 1] },
  ];
  event.send('enterRound', { matches, byes: [] }).start();
  assert.equal(event.view.openings[1].entrants, ['1', '2']);
});

test.run();
