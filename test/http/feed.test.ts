import * as assert from 'uvu/assert';
import { setLocked } from '../support/admin.ts';
import { TestFeed } from '../support/feed.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories('The feed');
const feeds: TestFeed[] = [];
test.after.each(() => feeds.splice(0).forEach((feed) => feed.close()));

async function open(event, lastEventId?) {
  const feed = await TestFeed.open(event, lastEventId);
  feeds.push(feed);
  return feed;
}

const addTime = (event) => event.send({ type: 'addTime', ms: 1 });
const idsOf = ({ events }) => events.flatMap(({ id }) => (id ? Number(id) : []));

test('it tells of Participants, Rounds, Results and the end', async ({ tournament, stranger }) => {
  const event = await tournament({ visibility: 'public', swissRounds: 1 });
  const feed = await open(event.as(stranger()));
  await event.send({ type: 'addGuests', names: ['Ann', 'Ben'] });
  await event.startRound([['1', '2']]);
  await (await event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [2, 0] });
  await (await event.asGuest('2')).send({ type: 'disputeResult', round: 1 });
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [1, 1], draws: 1 });
  await feed.reaches(await event.send({ type: 'endRound' }));

  const standings = ['standingsChanged', {}];
  assert.equal(
    feed.events.map(({ name, data }) => [name, data]),
    [
      ...[['participantsChanged', {}], standings],
      ...[['roundStarted', { round: 1 }], standings],
      ...[['resultReported', { round: 1, table: 1, wins: [2, 0] }], standings],
      ...[['resultDisputed', { round: 1, table: 1, wins: [2, 0] }], standings],
      ...[['resultSet', { round: 1, table: 1, wins: [1, 1], draws: 1 }], standings],
      ...[['roundEnded', { round: 1 }], ['tournamentFinished', {}], standings],
    ],
  );
});

test('it closes the moment its rights are lost, and tells nothing more', async (context) => {
  const settings = { visibility: 'unlisted', guests: 2 };
  const losses = {
    'the share link is replaced': async (event) => [
      await event.withShareLink(),
      () => event.send({ type: 'replaceLink', link: 'share' }),
    ],
    'it is made private': async (event) => [
      await event.withShareLink(),
      () => event.send({ type: 'updateSettings', settings: { visibility: 'private' } }),
    ],
    'the personal link is replaced': async (event) => [
      await event.asGuest('1'),
      () => event.send({ type: 'replaceGuestLink', participant: '1' }),
    ],
    'the Participant is removed': async (event) => [
      await event.asNewAccount(),
      () => event.send({ type: 'removeParticipant', participant: '3' }),
    ],
    'the Account is locked': async (event) => [event, () => setLocked(event.person)],
    'the device signs out': async (event) => [
      event,
      () => event.person.ok('DELETE', '/api/sign-ins/current'),
    ],
    'it is deleted': async (event) => [event, () => event.send({ type: 'deleteTournament' })],
  };
  for (const [loss, arrange] of Object.entries(losses)) {
    const [viewer, lose] = await arrange(await context.tournament(settings));
    const feed = await open(viewer);
    await lose();
    await until(() => feed.ended, `the end when ${loss}`);
    assert.equal([feed.events, await viewer.statusOf('/feed')], [[], 404], loss);
  }
});

test("it stays open when somebody else's rights end", async ({ tournament }) => {
  const event = await tournament({ guests: 3 });
  const feed = await open(await event.asGuest('1'));
  await event.send({ type: 'replaceGuestLink', participant: '2' });
  await feed.reaches(await event.send({ type: 'removeParticipant', participant: '3' }));
  assert.not(feed.ended);
});

test('it resumes with no gap or repeat, also while changes pour in', async ({ tournament }) => {
  const event = await tournament({ guests: 2, roundLengthMs: 60_000 });
  await event.startRound();
  const { version: seen } = await addTime(event);
  const burst = (length) => Promise.all(Array.from({ length }, () => addTime(event)));
  // More than the server reads from its log at once.
  await burst(520);

  const [feed] = await Promise.all([open(event, seen), burst(40)]);
  await feed.reaches(await addTime(event));
  assert.equal(
    idsOf(feed),
    Array.from({ length: 561 }, (_, i) => seen + 1 + i),
  );
});

test('a Last-Event-ID that it never gave starts at the present', async ({ tournament }) => {
  const event = await tournament({ guests: 2 });
  for (const id of ['soon', -1, 999_999]) {
    const feed = await open(event, id);
    const receipt = await event.send({ type: 'addGuests', names: ['Late'] });
    await feed.reaches(receipt);
    assert.equal(idsOf(feed), [receipt.version]);
  }
});

test('a HEAD request is answered and ends', async ({ tournament }) => {
  const { person, api } = await tournament();
  const { status, headers } = await person.request('HEAD', `${api}/feed`);
  assert.equal([status, headers.get('content-type')], [200, 'text/event-stream; charset=utf-8']);
});

test.run();
