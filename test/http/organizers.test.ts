import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Organizers');
const roleIn = async (event) => (await event.viewer()).organizer;

async function withCoOrganizer({ tournament, account }, settings?) {
  const event = await tournament({ guests: 4, ...settings });
  const helper = event.as(await account('Co'));
  const { username } = helper.person;
  await event.send({ type: 'addCoOrganizer', username });
  return { event, helper, username };
}

test('a Co-organizer runs the event, but cannot delete it or hand it on', async (context) => {
  const { event, helper, username } = await withCoOrganizer(context);
  await event.refused({ type: 'addCoOrganizer', username }, 'already-organizer');
  await helper.playRound();
  await helper.refused({ type: 'deleteTournament' }, 'owner-only');
  await helper.refused({ type: 'removeCoOrganizer', username }, 'owner-only');
  await helper.refused({ type: 'offerHandover', username }, 'owner-only');
});

test('a Co-organizer leaves, or is removed; the Owner stays', async (context) => {
  const { event, helper, username } = await withCoOrganizer(context);
  await helper.send({ type: 'stopOrganizing' });
  assert.is(await helper.statusOf(), 404);

  await event.send({ type: 'addCoOrganizer', username });
  await event.send({ type: 'removeCoOrganizer', username });
  assert.is(await helper.statusOf(), 404);
  assert.equal(await helper.person.get('/api/me/tournaments'), []);
  await event.refused({ type: 'stopOrganizing' }, 'not-a-co-organizer');
});

test('an accepted handover leaves the former Owner a Co-organizer', async (context) => {
  const { event, helper, username } = await withCoOrganizer(context);
  await event.send({ type: 'offerHandover', username });
  assert.is(await roleIn(event), 'owner');
  await helper.send({ type: 'answerHandover', accept: true });

  assert.equal([await roleIn(helper), await roleIn(event)], ['owner', 'co-organizer']);
  assert.equal((await event.read('/desk')).coOrganizers, [event.person.username]);
});

test('one handover is on offer, until declined or withdrawn', async ({ tournament, account }) => {
  const event = await tournament({ visibility: 'public' });
  const [heir, other] = [event.as(await account()), event.as(await account())];
  const offer = ({ person }) => ({ type: 'offerHandover', username: person.username });
  const accept = { type: 'answerHandover', accept: true };

  await event.send(offer(heir));
  assert.is((await heir.person.get('/api/me/tournaments'))[0].handoverOffered, true);
  await event.refused(offer(other), 'handover-pending');
  await other.refused(accept, 'no-handover');
  await heir.send({ ...accept, accept: false });
  await event.send(offer(other));
  await event.send({ type: 'withdrawHandover' });
  await other.refused(accept, 'no-handover');
  assert.is(await roleIn(event), 'owner');
});

test('a cancelled event keeps its Rounds, and Participants change nothing', async (context) => {
  const { event, helper } = await withCoOrganizer(context);
  const guest = await event.asGuest('1');
  await event.startRound();
  await helper.send({ type: 'cancelTournament' });

  const { status, rounds } = await guest.view();
  assert.equal([status, rounds.length], ['cancelled', 1]);
  await guest.refused({ type: 'reportResult', round: 1, wins: [2, 0] }, 'tournament-cancelled');
  await guest.refused({ type: 'drop' }, 'tournament-cancelled');
  await event.send({ type: 'reopenTournament' });
  await guest.send({ type: 'reportResult', round: 1, wins: [2, 0] });
});

test('reopening a cancelled Round gives it its clock back', async ({ tournament }) => {
  const event = await tournament({ guests: 2, roundLengthMs: 60_000 });
  await event.startRound();
  const { clock } = await event.view();
  await event.send({ type: 'cancelTournament' });
  await event.send({ type: 'reopenTournament' });
  assert.equal((await event.view()).clock, clock);
});

test('a deleted Tournament is gone for everybody', async (context) => {
  const { event, helper } = await withCoOrganizer(context, { visibility: 'public' });
  await event.send({ type: 'deleteTournament' });
  assert.is(await event.statusOf(), 404);
  await event.refused({ type: 'pairRound' }, 'not-found');
  assert.equal(await helper.person.get('/api/me/tournaments'), []);
});

test('my Tournaments are those I organize or play in', async ({ tournament }) => {
  const played = await tournament({ name: 'Theirs', guests: 2 });
  const { person } = await played.asNewAccount();
  await tournament({ name: 'Mine', owner: person });
  const mine = await person.get('/api/me/tournaments');
  assert.equal(
    mine.map(({ name, organizing, playing, participants }) => [
      name,
      organizing,
      playing,
      participants,
    ]),
    [
      ['Mine', true, false, 0],
      ['Theirs', false, true, 3],
    ],
  );
});

test.run();
