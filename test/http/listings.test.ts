import { randomUUID } from 'node:crypto';
import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Finding Tournaments');
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const namesOf = ({ rows }) => rows.map(({ name }) => name);

/** A town of its own keeps a test's Tournaments apart from all others on the server. */
async function town({ account, tournament, stranger }) {
  const [owner, location] = [await account(), randomUUID()];
  return {
    owner,
    location,
    add: (name, settings = {}) =>
      tournament({ owner, name, location, visibility: 'public', ...settings }),
    find: (query = {}) =>
      stranger().get(`/api/tournaments?${new URLSearchParams({ location, ...query })}`),
  };
}

test('upcoming events come soonest first, and past ones latest first', async (context) => {
  const { add, find } = await town(context);
  await add('Next month', { startsAt: inDays(30) });
  await add('Last year', { startsAt: inDays(-365) });
  await add('Tomorrow', { startsAt: inDays(1) });
  await add('On paper', { startsAt: inDays(-0.1), mode: 'afterwards' });
  await (await add('Running late', { startsAt: inDays(-3), guests: 2 })).startRound();
  await (await add('Played', { startsAt: inDays(-0.2), guests: 2 })).playToTheEnd();
  await (await add('Called off', { startsAt: inDays(2) })).send({ type: 'cancelTournament' });

  assert.equal(namesOf(await find()), ['Running late', 'Tomorrow', 'Next month']);
  assert.equal(namesOf(await find({ when: 'past' })), [
    'Called off',
    'On paper',
    'Played',
    'Last year',
  ]);
});

test('format and location are found however they are typed', async (context) => {
  const { add, find, location } = await town(context);
  await add('Here', { format: 'Modern', location: `Große Straße, Köln ${location}` });
  await add('There', { format: 'commander', location: `Bonn ${location}` });

  assert.equal(namesOf(await find({ format: ' MODERN' })), ['Here']);
  assert.equal(namesOf(await find({ location: `strasse,  KOLN ${location}` })), ['Here']);
  assert.equal(namesOf(await find({ format: 'modern', location: `Bonn ${location}` })), []);
  assert.equal(namesOf(await find({ location: `%${location}` })), []);
  assert.equal(namesOf(await find({ format: '' })).sort(), ['Here', 'There']);
});

test('a format is found under each of its names, and is not taken for another', async (context) => {
  const { add, find } = await town(context);
  const formats =
    'EDH|cEDH|Commander, bracket 3|Duel Commander|FNM Modern|Premodern|Vintage Cube|' +
    'Pokémon Standard|Standard Brawl|Draft|Sealed';
  for (const format of formats.split('|')) await add(format, { format });
  await add('No format');

  for (const [format, ...found] of [
    ['Commander', 'Commander, bracket 3', 'EDH', 'cEDH'],
    ['edh bracket 3', 'Commander, bracket 3'],
    ['cEDH', 'cEDH'],
    ['Modern', 'FNM Modern'],
    ['Standard', 'Pokémon Standard'],
    ['Limited', 'Draft', 'Sealed'],
    ['Draft', 'Draft'],
    ['cube', 'Vintage Cube'],
    ['%'],
  ]) {
    assert.equal(namesOf(await find({ format })).sort(), found, format);
  }
});

test('an event is found by words of its name, also after a rename', async (context) => {
  const { add, find } = await town(context);
  const event = await add('Großer Frühlings-Cup');
  await add('Winter Cup');
  await add('Secret Cup', { visibility: 'unlisted' });
  const found = async (name) => namesOf(await find({ name })).sort();

  assert.equal(await found('cup'), ['Großer Frühlings-Cup', 'Winter Cup']);
  assert.equal(await found('FRUHLING, grosser'), ['Großer Frühlings-Cup']);
  assert.equal(await found('_'), []);
  await event.send({ type: 'updateSettings', settings: { name: 'Summer Open' } });
  assert.equal([await found('frühling'), await found('open')], [[], ['Summer Open']]);
});

test('only a public Tournament is listed, and its row follows it', async (context) => {
  const { add, find, owner } = await town(context);
  const profile = () => context.stranger().get(`/api/profiles/${owner.username}`);
  const event = await add('Cup');
  for (const visibility of ['unlisted', 'private', 'public']) {
    await event.send({ type: 'updateSettings', settings: { visibility } });
    const listed = visibility === 'public' ? ['Cup'] : [];
    assert.equal([namesOf(await find()), namesOf(await profile())], [listed, listed], visibility);
  }

  await event.send({ type: 'addGuests', names: ['Ann', 'Ben'] });
  await event.startRound();
  const [{ status, participants, rounds }] = (await find()).rows;
  assert.equal([status, participants, rounds], ['swiss', 2, 1]);

  await event.send({ type: 'deleteTournament' });
  assert.equal([namesOf(await find()), namesOf(await profile())], [[], []]);
});

test('pages hold each event once, though starts tie and rows come and go', async (context) => {
  const { add, find, owner } = await town(context);
  const startsAt = inDays(5);
  const events = await Promise.all(Array.from({ length: 35 }, () => add('Tied', { startsAt })));
  const idsOf = (...pages) => pages.flatMap(({ rows }) => rows.map(({ id }) => id)).sort();
  const all = events.map(({ id }) => id).sort();

  const profile = `/api/profiles/${owner.username}`;
  const newest = await owner.get(profile);
  assert.equal(idsOf(newest, await owner.get(`${profile}?after=${newest.next}`)), all);

  const first = await find();
  await events.find(({ id }) => id === first.rows.at(-1).id).send({ type: 'deleteTournament' });
  await add('Sooner', { startsAt: inDays(1) });
  const second = await find({ after: first.next });
  assert.equal([first.rows.length, second.next, idsOf(first, second)], [30, null, all]);
});

test('a filter that cannot be read is refused by its name', async ({ stranger }) => {
  for (const query of ['when=soon', 'after=2', 'after=-99999999999999_b', 'location=%00']) {
    const { body } = await stranger().request('GET', `/api/tournaments?${query}`);
    assert.equal([body.code, body.details.field], ['invalid-input', query.split('=')[0]]);
  }
});

test('a profile has the public events that its Account owns or plays in', async (context) => {
  const { add } = await town(context);
  const me = await context.account();
  const usernames = [me.username];
  await add('Owned', { owner: me, startsAt: inDays(1) });
  await (await add('Played', { startsAt: inDays(2) })).send({ type: 'addAccounts', usernames });
  await (await add('Hidden', { visibility: 'unlisted' })).send({ type: 'addAccounts', usernames });
  await (await add('Helped')).send({ type: 'addCoOrganizer', username: me.username });
  const left = await add('Left');
  await left.send({ type: 'addAccounts', usernames });
  await left.as(me).send({ type: 'drop' });

  const { username, rows } = await me.get(`/api/profiles/${me.username.toUpperCase()}`);
  assert.is(username, me.username);
  assert.equal(
    rows.map(({ name, owning, playing }) => [name, owning, playing]),
    [
      ['Played', false, true],
      ['Owned', true, false],
    ],
  );
  for (const nobody of ['Nobody at all', '%00']) {
    assert.is((await me.request('GET', `/api/profiles/${nobody}`)).status, 404);
  }
});

test.run();
