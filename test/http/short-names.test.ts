import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { TestFeed } from '../support/feed.ts';
import { IMPORT } from '../support/importing.ts';
import { PASSWORD } from '../support/person.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories("Children's names and years of birth");
const PERSONAL = /Novak|Okafor|Weiß|birthYears?\W+(\d+\W+)?2015/;
const PAGES = ['', '/screen', '/decks', '/print?sheet=standings', '/print?sheet=by-name'];

async function childrensEvent({ tournament, account, stranger }) {
  const event = await tournament({
    ...{ divisions: ['Juniors', 'Seniors', 'Masters'], shortNames: true, swissRounds: 1 },
    ...{ visibility: 'public', signUp: true, guests: ['Ada Novak'] },
  });
  const [guest, member] = [event.as(stranger()), event.as(await account('Zoë Weiß'))];
  await guest.send({ type: 'joinAsGuest', name: 'Ben Okafor', birthYear: 2015 });
  await member.send({ type: 'signUp', birthYear: 2015 });
  await member.send({ type: 'registerDeck', list: '60 Island', shared: true });
  await event.playRound();
  return { event, guest, member };
}

test('no read, page, socket or feed tells them to anybody but Staff', async (context) => {
  const { event, guest } = await childrensEvent(context);
  const { paths } = await event.person.get('/api/openapi.json');
  const addresses = Object.keys(paths)
    .filter(
      (path) =>
        paths[path].get && /^\/api\/tournaments(\/{id}|$)/.test(path) && !path.endsWith('/feed'),
    )
    .map((path) => path.replace('{id}', event.id).replace(/{\w+}/, '3'))
    .concat([...PAGES, '/decks/3'].map((page) => `/t/${event.id}${page}`));

  for (const visitor of [event.as(context.stranger()), guest]) {
    for (const address of addresses)
      assert.not.match((await visitor.person.request('GET', address)).text, PERSONAL, address);
    const { view, messages } = await context.socket(visitor);
    assert.not.match(JSON.stringify([view, messages]), PERSONAL);
    const feed = await TestFeed.open(visitor, 0);
    await until(() => feed.events.some((one) => JSON.stringify(one).includes('roundEnded')));
    feed.close();
    assert.not.match(JSON.stringify(feed.events), PERSONAL);
  }
  const rows = await guest.read('/standings?division=Juniors');
  assert.equal(rows.map(({ name }) => name).sort(), ['Ben O.', 'Zoë W.']);
  const { inFull, birthYears } = (await event.read()).views.staff;
  assert.equal([inFull[2].name, birthYears], ['Ben Okafor', { 2: 2015, 3: 2015 }]);
});

test('the file of penalties names a child in full', async (context) => {
  const { event } = await childrensEvent(context);
  await event.send({ type: 'updateSettings', settings: { judging: true } });
  const penalty = { participant: '1', infraction: 'Tardiness', penalty: 'warning' };
  await event.send({ type: 'issuePenalty', ...penalty });
  assert.match(await event.read('/penalties.csv'), 'Ada Novak');
});

test('an export keeps both, and a Deletion erases the year', async (context) => {
  const { event, member } = await childrensEvent(context);
  const file = await event.read('/export');
  const copy = new TestEvent(
    (await event.person.post(IMPORT, JSON.stringify(file))).id,
    event.person,
  );
  assert.equal((await copy.read('/export')).participants, file.participants);
  assert.equal([file.participants[1].name, file.participants[1].birthYear], ['Ben Okafor', 2015]);
  assert.is((await copy.view()).participants[1].name, 'Ben O.');

  assert.match((await member.person.request('GET', '/api/me/data')).text, /"birthYear": ?2015/);
  await member.person.post('/api/me/deletion', { password: PASSWORD });
  assert.equal((await event.read()).views.staff.birthYears, { 2: 2015 });
  assert.is((await event.view()).participants[2].name, 'Zoë W.');
});

test('no deck or profile ties a username to a short or a real name', async (context) => {
  const event = await context.tournament({ visibility: 'public', guests: 1, swissRounds: 1 });
  const { person } = await event.asNewAccount();
  const deck = await person.post('/api/decks', { name: 'Blue', list: '60 Island', public: true });
  await event.as(person).send({ type: 'registerDeck', deck: deck.id, shared: true });
  await event.playRound();
  const tiesFor = async (reader = context.stranger()) => [
    (await reader.get(`/api/decks/${deck.id}`)).tournaments.length,
    (await reader.get(`/api/profiles/${person.username}`)).rows.length,
    (await event.as(reader).read('/decks/2')).registered.deck,
  ];

  for (const [hiding, showing] of [
    [true, false].map((shortNames) => ({ type: 'updateSettings', settings: { shortNames } })),
    ['Zoë Weiß', null].map((realName) => ({ type: 'setIdentity', participant: '2', realName })),
  ]) {
    await event.send(hiding);
    assert.equal(await tiesFor(), [0, 0, null]);
    assert.equal(await tiesFor(person), [1, 0, deck.id]);
    await event.send(showing);
    assert.equal(await tiesFor(), [1, 1, deck.id]);
  }
});

test.run();
