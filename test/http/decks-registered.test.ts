import * as assert from 'uvu/assert';
import { loadCards } from '../support/cards.ts';
import { TestFeed } from '../support/feed.ts';
import { imported } from '../support/importing.ts';
import { PASSWORD } from '../support/person.ts';
import { stories } from '../support/stories.ts';

const test = stories('Registered decks');

test.before(({ server }) => loadCards(server));

/** A new Account in the event, with a deck of its own that it has registered. */
async function withDeck(event, fields = {}, command = {}) {
  const player = await event.asNewAccount();
  const { id } = await player.person.post('/api/decks', {
    name: 'Elves',
    list: '60 Forest',
    ...fields,
  });
  await player.send({ type: 'registerDeck', deck: id, ...command });
  const { participant } = await player.viewer();
  const path = `/api/decks/${id}`;
  return {
    ...{ player, participant, id, path },
    save: (list) => player.person.ok('PATCH', path, { list }),
    checkpoints: async () =>
      (await player.person.get(`${path}/history`)).flatMap(({ version, checkpoints }) =>
        checkpoints.map(({ name }) => `${version} ${name}`),
      ),
  };
}

const listOf = async (event, participant) =>
  (await event.read(`/decks/${participant}`)).registered?.sheet.exports.mtgo.trim();

test('it follows the deck until Round 1, and is then a copy with a checkpoint', async ({
  tournament,
}) => {
  const event = await tournament({ guests: 3 });
  const { player, participant, path, save, checkpoints } = await withDeck(event);
  await save('61 Forest');
  assert.is(await listOf(event, participant), '61 Forest');
  assert.equal(await checkpoints(), []);

  await event.playRound();
  await save('62 Forest');
  await event.startRound();
  assert.is(await listOf(event, participant), '61 Forest');
  assert.equal(await checkpoints(), ['2 Friday Night']);
  assert.equal(
    (await player.person.get(path)).tournaments.map(({ id }) => id),
    [event.id],
  );

  const [
    ,
    {
      checkpoints: [checkpoint],
    },
  ] = await player.person.get(`${path}/history`);
  await player.person.ok('DELETE', `${path}/checkpoints/${checkpoint.id}`);
  assert.is(await listOf(event, participant), '61 Forest');
});

test("an Organizer's choice follows only while the deck is public", async ({ tournament }) => {
  const event = await tournament();
  const { player, participant, id, path, save } = await withDeck(event, { public: true });
  const change = (fields) => player.person.ok('PATCH', path, fields);
  const copy = async () => [
    await listOf(event, participant),
    (await event.read(`/decks/${participant}`)).registered.follows,
  ];
  await event.send({ type: 'registerDeck', participant, deck: id });
  await save('61 Forest');
  assert.equal(await copy(), ['61 Forest', true]);
  await change({ public: false, list: '62 Forest' });
  await save('63 Forest');
  assert.equal(await copy(), ['61 Forest', false]);
  await change({ public: true });
  assert.equal(await copy(), ['63 Forest', true]);

  await change({ public: false });
  await player.send({ type: 'registerDeck', deck: id });
  await save('64 Forest');
  assert.equal(await copy(), ['64 Forest', true]);
});

test('nothing follows in a cancelled Tournament, until it is reopened', async ({ tournament }) => {
  const event = await tournament();
  const { participant, save } = await withDeck(event);
  await event.send({ type: 'cancelTournament' });
  await save('61 Forest');
  assert.is(await listOf(event, participant), '60 Forest');
  assert.is((await event.read(`/decks/${participant}`)).registered.follows, false);
  await event.send({ type: 'reopenTournament' });
  assert.is(await listOf(event, participant), '61 Forest');
});

test('taking Round 1 back keeps the copy, and sets no second checkpoint', async ({
  tournament,
}) => {
  const event = await tournament({ guests: 1 });
  const { participant, save, checkpoints } = await withDeck(event);
  await event.startRound();
  await save('61 Forest');
  await event.send({ type: 'takeBackRound' });
  await event.startRound();
  assert.is(await listOf(event, participant), '60 Forest');
  assert.equal(await checkpoints(), ['1 Friday Night']);
});

test('a save that races the start is in both the copy and the checkpoint, or in neither', async ({
  tournament,
}) => {
  const event = await tournament();
  const decks = await Promise.all([1, 2, 3, 4].map(() => withDeck(event)));
  await event.send({ type: 'pairRound' });
  await Promise.all([
    ...decks.map(({ save }) => save('61 Forest')),
    event.send({ type: 'startRound' }),
  ]);
  for (const { participant, checkpoints } of decks) {
    const version = parseInt(await listOf(event, participant)) - 59;
    assert.equal(await checkpoints(), [`${version} Friday Night`]);
  }
});

test('a latecomer, and anybody in an event entered afterwards, is copied at once', async ({
  tournament,
}) => {
  const running = await tournament({ guests: 4 });
  await running.startRound();
  for (const event of [running, await tournament({ mode: 'afterwards' })]) {
    const { participant, save, checkpoints } = await withDeck(event);
    await save('61 Forest');
    assert.is(await listOf(event, participant), '60 Forest');
    assert.equal(await checkpoints(), ['1 Friday Night']);
  }
});

test('a Participant swaps and removes until Round 1, and an Organizer after it', async ({
  tournament,
}) => {
  const event = await tournament({ guests: 1 });
  const { player, participant, id, save, checkpoints } = await withDeck(event, { public: true });
  await player.send({ type: 'unregisterDeck' });
  assert.is(await listOf(event, participant), undefined);
  await player.send({ type: 'registerDeck', list: '40 Mountain' });
  await event.startRound();
  assert.equal(await checkpoints(), []);

  await player.refused({ type: 'registerDeck', deck: id }, 'deck-is-fixed');
  await player.refused({ type: 'unregisterDeck' }, 'deck-is-fixed');
  await event.send({ type: 'registerDeck', participant, deck: id });
  await save('61 Forest');
  assert.is(await listOf(event, participant), '60 Forest');
  assert.equal(await checkpoints(), ['1 Friday Night']);
  await event.send({ type: 'unregisterDeck', participant });
  assert.equal((await event.read('/decks')).decks, []);
});

test('leaving before Round 1 takes the deck along', async ({ tournament }) => {
  const event = await tournament({ guests: 2 });
  const { player, checkpoints } = await withDeck(event);
  await player.send({ type: 'drop' });
  await event.startRound();
  assert.equal([(await event.read('/decks')).decks, await checkpoints()], [[], []]);
});

test("somebody else's deck, and a text that is no list, are refused", async ({ tournament }) => {
  const event = await tournament({ guests: 1 });
  const { id, participant } = await withDeck(event);
  const other = await event.asNewAccount();
  await other.refused({ type: 'registerDeck', deck: id }, 'unknown-deck');
  await other.refused({ type: 'registerDeck', deck: 'no-such-deck' }, 'unknown-deck');
  await event.refused({ type: 'registerDeck', participant, deck: id }, 'unknown-deck');
  await other.refused({ type: 'registerDeck', list: '<Deck>' }, 'decklist-broken-xml');
  await other.refused({ type: 'registerDeck', list: ' ' }, 'decklist-empty');
  assert.equal((await event.read(`/decks/${participant}`)).choices, []);
});

test('it outlives its deck and its Account, before and after the start', async ({ tournament }) => {
  const event = await tournament({ guests: 1 });
  const [early, late, gone] = [await withDeck(event), await withDeck(event), await withDeck(event)];
  await early.player.person.ok('DELETE', early.path);
  await event.startRound();
  await late.player.person.ok('DELETE', late.path);
  const { decks, registeredDecks } = await gone.player.person.get('/api/me/data');
  assert.equal([decks[0].versions[0].list, registeredDecks[0].list], ['60 Forest', '60 Forest']);
  await gone.player.person.post('/api/me/deletion', { password: PASSWORD });
  for (const { participant } of [early, late, gone]) {
    assert.is(await listOf(event, participant), '60 Forest');
  }
});

test('the Guest link of a deleted Account gives no say over its list, nor its comments', async ({
  tournament,
}) => {
  const event = await tournament();
  const { player, participant } = await withDeck(event, { list: '// Secret plan\n60 Forest' });
  await player.person.post('/api/me/deletion', { password: PASSWORD });
  const link = (await event.read('/guest-links'))[participant];
  for (const holder of [await event.through(link), await event.through(link, event.person)]) {
    assert.is((await holder.viewer()).participant, participant);
    await holder.refused({ type: 'shareDeck', shared: true }, 'not-yours-to-share');
    assert.not.match(JSON.stringify(await holder.read(`/decks/${participant}`)), 'Secret');
  }
  const guest = await event.through(link);
  await guest.send({ type: 'registerDeck', list: '60 Island', shared: true });
  const { list, shared } = (await guest.read(`/decks/${participant}`)).registered;
  assert.equal([list, shared], ['60 Island', true]);
});

test('a list that its player kept hidden cannot be shared after their Deletion', async ({
  tournament,
}) => {
  const event = await tournament();
  const player = await event.asNewAccount();
  await player.send({ type: 'registerDeck', list: '60 Island', shared: false });
  await player.person.post('/api/me/deletion', { password: PASSWORD });
  await event.refused({ type: 'shareDeck', participant: '1', shared: true }, 'not-yours-to-share');
  assert.is((await event.read('/decks/1')).hasSay, false, 'so the desk does not offer it');
});

test("a deck's comments and maybeboard reach nobody else, and its cards move whole", async ({
  tournament,
  stranger,
}) => {
  const event = await tournament();
  const cards = `Commander\n1 Ilsa, Grove Queen\nCompanion\n1 Stray Cat\nDeck\n4 Blitz (M11) 149
    2 Fire // Ice (APC)\n999 Forest\n999 Forest\nSideboard\n3 Island`;
  const list = `${cards}\n// Secret plan\nMaybeboard\n1 Secret Weapon`;
  const { player, participant, path } = await withDeck(event, { list, public: true });
  const under = `/decks/${participant}`;
  const { sheet } = (await player.read(under)).registered;
  assert.match(JSON.stringify(sheet), 'Secret Weapon');

  const file = await event.read('/export');
  for (const read of [file, await event.read(under), await stranger().get(path)])
    assert.not.match(JSON.stringify(read), 'Secret');
  assert.match(file.participants[0].deck.list, '4 Blitz (M11) 149');
  const copy = await imported(event.person, file);
  assert.equal((await copy.read(under)).registered.sheet.cards, sheet.cards);
});

test('a Guest pastes a list, and warnings block nothing', async ({ tournament }) => {
  const event = await tournament({ guests: 2, format: 'Modern' });
  const guest = await event.asGuest('1');
  await guest.send({ type: 'registerDeck', list: '1 Broken Ring\n59 Forest' });
  const { save } = await withDeck(event, { format: 'legacy' });
  const rulesOf = async (viewer) =>
    (await viewer.read('/decks')).decks.map(({ check }) => check.warnings.map(({ rule }) => rule));

  assert.equal(await rulesOf(guest), [['banned']]);
  assert.equal(await rulesOf(event), [['banned'], ['wrong-format']]);
  await save('59 Forest');
  await event.send({ type: 'updateSettings', settings: { format: 'Legacy' } });
  assert.equal(await rulesOf(event), [[], ['too-few-cards']]);
  await event.startRound();
});

test('a public deck is shared unless its owner says otherwise', async ({
  tournament,
  stranger,
}) => {
  const event = await tournament({ visibility: 'public', swissRounds: 1, format: 'Commander' });
  const list = '1 Ilsa, Grove Queen\n99 Forest';
  const open = await withDeck(event, { public: true, list });
  const kept = await withDeck(event, { public: true }, { shared: false });
  const closed = await withDeck(event);
  const played = async ({ path }) => (await stranger().get(path)).tournaments.length;
  assert.is(await played(open), 0, 'not before the end');
  await event.playToTheEnd();

  const viewer = event.as(stranger());
  assert.equal((await viewer.read('/decks')).decks, [
    {
      participant: open.participant,
      name: 'Elves',
      shared: true,
      commanders: ['Ilsa, Grove Queen'],
      colors: 'G',
      size: 100,
    },
  ]);
  assert.equal([await played(open), await played(kept)], [1, 0]);

  await closed.player.send({ type: 'shareDeck', shared: true });
  await open.player.send({ type: 'shareDeck', shared: false });
  assert.is(await listOf(viewer, open.participant), undefined);
  const { registered } = await viewer.read(`/decks/${closed.participant}`);
  assert.equal([registered.deck, registered.list], [null, null], 'the private deck stays private');
});

for (const [when, shared, end] of [
  ['before Finished', true, async () => {}],
  ['after Cancelled', true, (event) => event.send({ type: 'cancelTournament' })],
  ['when not shared', false, (event) => event.endRound()],
]) {
  test(`a hidden list is in nothing that another Participant receives, ${when}`, async (context) => {
    const event = await context.tournament({ guests: 2, visibility: 'public', swissRounds: 1 });
    const rival = await event.asNewAccount('Rival');
    const socket = await context.socket(rival);
    const feed = await TestFeed.open(rival);
    const hidden = await withDeck(
      event,
      { name: 'Secret Tech', list: '60 Secret Weapon' },
      { shared },
    );
    await (
      await event.asGuest('1')
    ).send({ type: 'registerDeck', list: '60 Secret Sauce', shared });
    await event.startRound();
    const started = await event.view();
    await Promise.all([socket.reaches(started.version), feed.reaches(started)]);
    await end(event);

    const { paths } = await rival.person.get('/api/openapi.json');
    const pages = ['', '/screen', '/decks', '/decks/{participant}'].map((page) => `/t/{id}${page}`);
    const readable = Object.keys(paths).filter(
      (path) => paths[path].get && !path.endsWith('/feed'),
    );
    async function allRead(person) {
      const texts = [];
      for (const participant of ['1', hidden.participant]) {
        const { username } = hidden.player.person;
        const values = { id: event.id, participant, deck: hidden.id, username };
        for (const path of [...readable, ...pages, '/decks/{deck}', '/u/{username}']) {
          const filled = path.replace(/{(\w+)}/g, (_, name) => values[name] ?? '1');
          texts.push((await person.request('GET', filled)).text);
        }
      }
      return texts.join('\n');
    }

    const read = await allRead(rival.person);
    const pushed = JSON.stringify([socket.view, socket.messages]) + feed.text;
    feed.close();
    assert.not.match(read + pushed, /Secret (Tech|Weapon|Sauce)/);
    assert.not.match(pushed, hidden.id);
    const organizers = await allRead(event.person);
    for (const secret of ['Tech', 'Weapon', 'Sauce']) assert.match(organizers, `Secret ${secret}`);
  });
}

test.run();
