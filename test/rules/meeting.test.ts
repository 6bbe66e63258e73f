import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { atMeeting } from '../../server/tournament/view/before-round-one.ts';
import { lastNameFirst } from '../../server/tournament/view/names.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const NAMES = ['Zoe Adler', 'Émile Roy', 'ada Novak', 'Ben Young', 'Finn Berg'];

function listed(settings = {}) {
  const event = new Rehearsal(1, settings).send('removeParticipant', { participant: '1' });
  return event.send('addGuests', { names: NAMES });
}

const seating = ({ view }) =>
  atMeeting(view)
    .map(({ name, meetingTable }) => `${meetingTable}${name[0]}`)
    .sort()
    .join(' ');

test('the meeting seats by name at the free tables, and a fixed table stays', () => {
  assert.is(seating(listed().send('seatMeeting')), '1B 1a 2F 2É 3Z');
  assert.is(seating(listed().send('seatMeeting', { byLastName: true })), '1F 1Z 2a 2É 3B');
  assert.is(seating(listed({ ruleset: 'topdeck' }).send('seatMeeting')), '1B 1F 1a 1É 2Z');
  const event = listed({ firstTable: 3, skippedTables: [4] });
  event.send('fixTable', { participant: '2', table: 3 }).send('seatMeeting');
  assert.is(seating(event), '3Z 5B 5a 6F 6É');
});

test('a name is filed under its last name, whatever follows that', () => {
  const filed = {
    'Martin Luther King Jr.': 'King, Martin Luther Jr.',
    'Martin King, Jr.': 'King, Martin Jr.',
    'Henry Ford III #7': 'Ford, Henry III #7',
    'Novak, Ada': 'Novak, Ada',
    'Wei Jun': 'Jun, Wei',
    'Mia Jr.': 'Mia Jr.',
  };
  assert.equal(Object.keys(filed).map(lastNameFirst), Object.values(filed));
});

test('latecomers fill up from the end, and move nobody', () => {
  const event = listed()
    .send('seatMeeting')
    .send('addGuests', { names: ['Cy', 'Al'] });
  assert.is(seating(event.send('seatMeeting', { latecomers: true })), '1B 1a 2F 2É 3A 3Z 4C');
  assert.is(seating(event.send('endMeeting')), '');
});

test('Round 1 ends the meeting, and taking it back resumes it', () => {
  const event = listed().send('seatMeeting');
  const before = seating(event);
  assert.not(event.start().view.participants.some(({ meetingTable }) => meetingTable));
  assert.is(event.attempt('seatMeeting'), 'meeting-is-over');
  assert.is(seating(event.takeBack()), before);
});

test('many drop, sit out and come back as they would one by one', () => {
  for (const system of ['swiss', 'round-robin']) {
    const [many, single] = [0, 1].map(() => new Rehearsal(8, { system }).start().drop('2'));
    const participants = ['1', '2', '5'];
    const agree = () => {
      const [a, b] = [many, single].map(({ view, desk }) => [
        view.participants,
        view.rounds,
        desk.sittingOut,
      ]);
      assert.equal(a, b, system);
    };
    many.send('dropParticipants', { participants });
    single.drop('1').drop('5');
    agree();
    many.send('reinstateParticipants', { participants });
    for (const participant of participants) single.send('reinstateParticipant', { participant });
    agree();
    const refusal = many.attempt('sitOutParticipants', { participants, out: true });
    for (const participant of participants)
      assert.is(single.attempt('sitOut', { participant, out: true }), refusal);
    agree();
  }
  const event = new Rehearsal(4)
    .start()
    .send('disqualify', { participant: '1', disqualified: true });
  event.send('reinstateParticipants', { participants: event.ids });
  assert.ok(event.view.participants[0].disqualified, 'selecting all lifts no disqualification');
});

test.run();
