// Tournaments with Judges, Phases, Divisions and a door, which hold the other types of event.
import { Device } from '../push/support/device.ts';
import { imported } from '../support/importing.ts';
import { png } from '../support/png.ts';
import { LIST, NAMES, sendAll } from './evenings.ts';

const penalty = (participant, kind, more = {}) => ({
  ...{ type: 'issuePenalty', participant, penalty: kind },
  ...{ infraction: 'Slow Play', ...more },
});

/** Left in Round 1, with a Game Loss due, a deck check open and a table watched. */
async function judged(create) {
  const settings = { guests: NAMES, swissRounds: 2, listsRequired: true, openLists: 'opponents' };
  const event = await create('Qualifier', { ...settings, roundLengthMs: 3_000_000 });
  await sendAll(event, [
    { type: 'registerDeck', participant: '1', list: LIST },
    { type: 'openList', participant: '1', to: 'opponents' },
    { type: 'setIdentity', participant: '1', playerId: '0042' },
    { type: 'seatMeeting', byLastName: true },
    { type: 'endMeeting' },
  ]);
  await event.startRound([[...'12'], [...'34'], [...'56'], [...'78']]);
  for (const [table, ...steps] of [
    [1, 'startDeckCheck', 'endDeckCheck'],
    [2, 'cancelDeckCheck'],
    [3, 'startDeckCheck'],
  ]) {
    const { version: check } = await event.send({ type: 'pickDeckCheck', round: 1, table });
    for (const type of steps) await event.send({ type, check });
  }
  await sendAll(event, [
    penalty('1', 'warning', { note: 'Two\nlines' }),
    penalty('3', 'match-loss'),
    { type: 'withdrawPenalty', penaltyId: 2 },
    { type: 'amendPenalty', penaltyId: 1, penalty: 'game-loss' },
    penalty('2', 'game-loss', { atOnce: true }),
    penalty('5', 'game-loss', { nextMatch: true }),
    penalty('8', 'disqualification'),
    { type: 'addNote', participant: '4', text: 'Mistyped' },
    { type: 'removeNote', noteId: 1 },
    { type: 'addNote', participant: '4', text: 'Needs a low table' },
    { type: 'markTable', round: 1, table: 2, state: 'watching' },
    { type: 'featureMatch', round: 1, table: 1 },
    { type: 'featureMatch', round: 1, table: null },
    { type: 'featureMatch', round: 1, table: 2, games: [1, 0] },
  ]);
  return event;
}

/** Left with its Day 2 taken back, so that Results are set aside. */
async function twoDays(create) {
  const phases = [
    { system: 'swiss', rounds: 1, pools: 'draft', format: 'Draft' },
    { system: 'swiss', rounds: 1, entry: { points: 3 }, format: 'Modern' },
    { system: 'double-elimination', entry: { top: 4 } },
  ];
  const event = await create('Two days', { guests: NAMES, phases });
  await sendAll(event, [
    { type: 'registerDeck', participant: '1', phase: 1, list: LIST },
    { type: 'pairRound' },
    { type: 'postPools' },
    { type: 'takeBackRound' },
    { type: 'postPools' },
    { type: 'startTimer', purpose: 'break', ms: 60_000 },
    { type: 'stopTimer' },
  ]);
  await event.playRound();
  await event.startRound();
  await event.fillResults();
  await event.send({ type: 'takeBackRound', results: 2 });
  return event;
}

async function divided(create, { player }) {
  const event = await create('League Cup', {
    ...{ ruleset: 'pokemon', guests: NAMES, swissRounds: 1, cutSize: 2 },
    ...{ divisions: ['Juniors', 'Seniors', 'Masters'], shortNames: true },
    startsAt: '2027-01-09T10:00:00Z',
  });
  const [away, late] = [[...'23'], ['10']];
  await sendAll(event, [
    { type: 'addAccounts', usernames: [player.username] },
    { type: 'setIdentity', participant: '9', realName: 'Ivy Quill' },
    { type: 'addGuests', names: ['Mistyped'] },
    { type: 'removeParticipants', participants: late },
    { type: 'setDivision', participants: [...'234'], division: 'Juniors' },
    { type: 'editParticipant', participant: '1', birthYear: 2017 },
    { type: 'setDivision', participants: [...'56789'], division: 'Masters' },
    { type: 'sitOutParticipants', participants: away, out: true },
    { type: 'sitOutParticipants', participants: away, out: false },
  ]);
  await event.playRound();
  await sendAll(event, [
    { type: 'dropParticipants', participants: away },
    { type: 'reinstateParticipants', participants: away },
  ]);
  await event.startRound();
}

/** Left with one who waits. Nobody moves up from Round 1 on, so nothing is ever sent to them. */
async function soldOut(create, earlier) {
  const door = { visibility: 'unlisted', signUp: true, limit: 4, waitingList: true, checkIn: true };
  const event = await create('Sold out', { ...door, guests: NAMES.slice(1, 4) });
  const regulars = [{ participant: '1', name: NAMES[0] }];
  await event.send({ type: 'addRegulars', tournament: earlier.id, regulars });
  const phones = await Promise.all([1, 2, 3, 4].map(() => event.withShareLink()));
  const [claimant, ...waiters] = phones;
  await claimant.send({ type: 'claimGuest', participant: '1' });
  for (const [i, phone] of waiters.entries())
    await phone.send({ type: 'joinAsGuest', name: NAMES[4 + i] });
  const [first] = (await event.read('/desk')).waiting;
  await waiters[1].send({ type: 'leaveWaitingList' });
  await sendAll(event, [
    { type: 'declineClaims', claims: [1] },
    { type: 'admitWaiting', tickets: [first.ticket] },
    { type: 'setCheckedIn', participants: [...'12345'], checkedIn: true },
  ]);
  await event.startRound();
  await Device.of(waiters[2].person);
  const fromAnotherDevice = { 'x-forwarded-for': '192.0.2.7' };
  await claimant.person.request('GET', `/t/${event.id}`, undefined, fromAnotherDevice);
  return event;
}

async function furnishRoom(owner, event) {
  await owner.ok('PATCH', '/api/me/venue', { name: 'Store', wifi: { name: 'Net', password: 'x' } });
  await owner.ok('PUT', '/api/me/venue/logo', png(72, 24));
  await owner.ok('PUT', `${event.api}/venue`);
  await owner.ok('PUT', `/api/me/wall/tournaments/${event.id}`);
  await owner.ok('PUT', '/api/me/wall/clocks/plain', { name: 'Other', lengthMs: 60_000 });
}

/** Gives the copies that were imported, by their names. */
export async function holdBigEvents(create, people) {
  const { owner } = people;
  const [qualifier, open] = [await judged(create), await twoDays(create)];
  await divided(create, people);
  await furnishRoom(owner, await soldOut(create, qualifier));
  return {
    'Qualifier, imported': await imported(owner, await qualifier.read('/export')),
    'Two days, imported': await imported(owner, await open.read('/export')),
  };
}
