import * as assert from 'uvu/assert';
import { setLocked } from '../support/admin.ts';
import { TestFeed } from '../support/feed.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';
import { pairs } from '../support/tables.ts';

const test = stories('One wall for several events');

const WALL = '/api/me/wall';
const RIGHTS_LOST = 4403;

const putOn = ({ person, id }) => person.ok('PUT', `${WALL}/tournaments/${id}`);
const rangesIn = ({ tournaments }) => tournaments.map((one) => [one.firstTable, one.lastTable]);

test("a wall's link opens its events and no other, and only an Organizer adds one", async ({
  tournament,
  stranger,
}) => {
  const shown = await tournament({ guests: 2 });
  const other = await tournament({ owner: shown.person });
  const foreign = await tournament({ visibility: 'public' });
  const asOwner = (event) => shown.person.codeOf('PUT', `${WALL}/tournaments/${event.id}`);
  assert.is(await asOwner(foreign), 'organizers-only');
  assert.is(await asOwner(await tournament()), 'not-found');

  const { path } = await putOn(shown);
  const { tournaments } = await stranger().get(`/api${path}`);
  assert.equal(tournaments, [{ id: shown.id, colour: 'amber' }]);
  const screen = await shown.through(path);
  assert.equal([await screen.statusOf(), await other.as(screen.person).statusOf()], [200, 404]);
  assert.is(await screen.person.codeOf('GET', WALL), 'sign-in-needed');
  const forged = path.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A'));
  assert.is(await stranger().codeOf('GET', `/api${forged}`), 'not-found');
  assert.is(await (await shown.through(forged)).statusOf(), 404);
});

const LOSSES = {
  'the event is taken off': ({ maker, event }) =>
    maker.ok('DELETE', `${WALL}/tournaments/${event.id}`),
  'the link is replaced': ({ maker }) => maker.post(`${WALL}/link`),
  'its maker no longer organizes': ({ maker, event }) =>
    event.send({ type: 'removeCoOrganizer', username: maker.username }),
  'its maker is locked': ({ maker }) => setLocked(maker),
};

for (const [cause, lose] of Object.entries(LOSSES)) {
  test(`a wall loses an event at once when ${cause}`, async (context) => {
    const [event, maker] = [await context.tournament(), await context.account('Maker')];
    await event.send({ type: 'addCoOrganizer', username: maker.username });
    const { path } = await putOn(event.as(maker));
    const screen = await event.through(path);
    const [socket, feed] = [await context.socket(screen), await TestFeed.open(screen)];

    await lose({ maker, event });
    await until(() => socket.closeCode === RIGHTS_LOST && feed.ended);
    assert.equal([await screen.statusOf(), await screen.statusOf('/way-in')], [404, 404]);
    const { body } = await screen.person.request('GET', `/api${path}`);
    assert.equal(body.tournaments ?? [], []);
  });
}

test('events that join at once get tables apart, and the desk hears of an overlap', async ({
  tournament,
  account,
}) => {
  const owner = await account('Store');
  const clock = { name: 'Lorcana', lengthMs: 60_000, tables: { firstTable: 1, lastTable: 4 } };
  await owner.ok('PUT', `${WALL}/clocks/lorcana`, clock);
  const events = [];
  for (const name of ['A', 'B', 'C']) events.push(await tournament({ owner, name, guests: 8 }));
  await Promise.all(events.map(putOn));
  const ranges = rangesIn(await owner.get(WALL)).sort(([a], [b]) => a - b);
  assert.equal(ranges.flat(), [5, 12, 13, 20, 21, 28]);

  const [a, b] = events;
  const { firstTable } = (await b.view()).settings;
  await a.send({ type: 'updateSettings', settings: { firstTable, lastTable: firstTable + 3 } });
  const tables = [{ firstTable, lastTable: firstTable + 3 }];
  assert.equal((await a.read('/room')).tables.overlaps, [{ name: 'B', tables, isPassing: false }]);
  const helper = await account('Helper');
  await a.send({ type: 'addCoOrganizer', username: helper.username });
  const seen = (await a.as(helper).read('/room')).tables;
  assert.is(seen.overlaps[0].name, null, 'a private event is named to no outsider');

  await a.send({ type: 'updateSettings', settings: seen.suggestion });
  assert.equal((await b.read('/room')).tables.overlaps, []);
  await owner.ok('DELETE', `${WALL}/tournaments/${a.id}`);
  assert.is((await a.view()).settings.lastTable, null);
});

test('a plain clock runs, holds and is set, and a wall holds eight', async ({ account }) => {
  const owner = await account('Store');
  const add = (id) => owner.request('PUT', `${WALL}/clocks/${id}`, { name: 'X', lengthMs: 60_000 });
  const step = async (change) => (await owner.ok('PATCH', `${WALL}/clocks/0`, change)).clocks[0];
  await add(0);
  assert.equal((await step({ addMs: 5_000 })).clock, { heldMs: 65_000 });
  const { endsAt } = (await step({ run: true })).clock;
  assert.equal((await step({ run: true })).clock, { endsAt }, 'a second tap changes nothing');
  assert.equal((await step({ addMs: 1_000 })).clock, { endsAt: endsAt + 1_000 });
  assert.equal((await step({ run: false, leftMs: 60_000 })).clock, { heldMs: 60_000 });

  const answers = await Promise.all([0, 1, 2, 3, 4, 5, 6, 7, 8].map(add));
  assert.equal(
    answers.flatMap(({ body }) => body.code ?? []),
    ['wall-is-full'],
  );
  assert.is(new Set((await owner.get('/api/wall')).clocks.map(({ colour }) => colour)).size, 8);
});

test('the home page has what needs an Organizer, and one announcement reaches all of theirs', async ({
  tournament,
}) => {
  const event = await tournament({ guests: 6, judgeCalls: true, roundLengthMs: 60_000 });
  const [waiting, foreign] = [await tournament({ owner: event.person }), await tournament()];
  await event.startRound(pairs('12', '34', '56'));
  await (await event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [2, 0] });
  await (await event.asGuest('2')).send({ type: 'disputeResult', round: 1 });
  await (await event.asGuest('5')).send({ type: 'callJudge', round: 1 });
  const [{ open, disputes, calls, clock }, ...others] = (await event.person.get('/api/me/running'))
    .tournaments;
  assert.equal([open.first, disputes.first, calls.first, others], [[2, 3], [1], [3], []]);
  assert.equal(clock, (await event.view()).clock);

  const tournaments = [event.id, foreign.id, waiting.id];
  const { sent, refused } = await event.person.post('/api/announcements', {
    text: 'Pizza',
    tournaments,
  });
  assert.equal([sent, refused[foreign.id].code], [[event.id, waiting.id], 'not-found']);
  const texts = [event, foreign, waiting].map(async (one) => (await one.view()).announcement?.text);
  assert.equal(await Promise.all(texts), ['Pizza', undefined, 'Pizza']);
});

test("only a public event's standings can be framed", async ({ tournament }) => {
  const event = await tournament({ visibility: 'public', guests: 2 });
  async function mayBeFramed(path) {
    const { headers } = await event.person.request('GET', path);
    const ancestors = /frame-ancestors ([^;]+)/.exec(headers.get('content-security-policy'))?.[1];
    const isOpen = ancestors === '*';
    assert.is(headers.get('x-frame-options'), isOpen ? null : 'SAMEORIGIN', path);
    return isOpen;
  }
  const pages = ['', '/desk', '/screen', '/stream', '/print', '/embed/more'];
  for (const path of ['/', '/wall', event.api, ...pages.map((page) => `/t/${event.id}${page}`)]) {
    assert.not(await mayBeFramed(path), path);
  }
  assert.ok(await mayBeFramed(`/t/${event.id}/embed`));
  await event.send({ type: 'updateSettings', settings: { visibility: 'unlisted' } });
  assert.not(await mayBeFramed(`/t/${event.id}/embed`));
});

test('the desk hears of a phone, but not of the laptop itself or of another address', async ({
  tournament,
  stranger,
  server,
}) => {
  const event = await tournament({ visibility: 'public' });
  const phoneAt = async (host = new URL(server.url).host) =>
    (await event.read(`/room?host=${host}`)).phoneAt;
  const page = `/t/${event.id}`;
  await stranger().get(page);
  assert.is(await phoneAt(), null);

  await stranger().request('GET', page, undefined, { 'x-forwarded-for': '192.0.2.7' });
  await until(phoneAt);
  assert.is(await phoneAt('10.0.0.9:3000'), null);
});

test.run();
