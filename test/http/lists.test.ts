import * as assert from 'uvu/assert';
import { imported } from '../support/importing.ts';
import { stories } from '../support/stories.ts';

const test = stories('Who reads the lists');

const listOf = (id) => `60 Secret Number${id}`;

/** Returns the ids whose cards reach this reader by any route or page. */
async function seenBy({ person, api, id }, ids) {
  const paths = [
    api,
    `${api}/decks`,
    `${api}/lists`,
    `/t/${id}`,
    `/t/${id}/decks`,
    `/t/${id}/checks`,
  ];
  paths.push(...ids.flatMap((one) => [`${api}/decks/${one}`, `/t/${id}/decks/${one}`]));
  const answers = await Promise.all(paths.map((path) => person.request('GET', path)));
  return ids.filter((one) => answers.some(({ text }) => text.includes(`Number${one}`)));
}

test('a Judge reads them all unless they play, and an opponent only with consent', async ({
  tournament,
  account,
}) => {
  const event = await tournament({ guests: 3, visibility: 'public', openLists: 'opponents' });
  const [judge, playing] = [event.as(await account()), await event.asNewAccount()];
  const ids = ['1', '2', '3', '4'];
  for (const { person } of [judge, playing])
    await event.send({ type: 'addJudge', username: person.username });
  for (const participant of ids) {
    const open = participant === '4' ? undefined : 'opponents';
    await event.send({ type: 'registerDeck', participant, list: listOf(participant), open });
  }
  await event.refused({ type: 'openList', participant: '4', to: 'opponents' }, 'not-yours-to-open');
  await event.send({ type: 'pairRound' });
  await event.send({
    type: 'editPreview',
    matches: [{ seats: ['1', '2'] }, { seats: ['3', '4'] }],
    byes: [],
  });
  const [first, third] = [await event.asGuest('1'), await event.asGuest('3')];
  assert.equal(await seenBy(first, ids), ['1'], 'a preview opens nothing');
  await event.send({ type: 'startRound' });

  const readers = [judge, playing, first, third, event.as(await account())];
  const seen = () => Promise.all(readers.map((reader) => seenBy(reader, ids)));
  assert.equal(await seen(), [ids, ['4'], ['1', '2'], ['3'], []]);
  await playing.refused({ type: 'pickDeckCheck', round: 1 }, 'judge-plays');
  await playing.send({ type: 'openList', to: 'opponents' });
  assert.equal(await seen(), [ids, ['3', '4'], ['1', '2'], ['3', '4'], []]);

  const { version: check } = await judge.send({ type: 'pickDeckCheck', round: 1, table: 2 });
  await judge.send({ type: 'startDeckCheck', check });
  assert.not.match(JSON.stringify(await third.read('')), /deckChecks|startedAt/);
  const { tournaments } = await playing.person.get('/api/me/data');
  assert.equal([tournaments[0].deckChecksIn, tournaments[0].listOpenTo], [[1], 'opponents']);

  const file = await event.read('/export');
  const copy = await imported(event.person, JSON.stringify(file));
  assert.equal(file.deckChecks, [{ round: 1, seats: ['3', '4'] }]);
  assert.equal((await copy.read('/export')).deckChecks, file.deckChecks);
  assert.equal(await seenBy(await copy.asGuest('4'), ids), ['3', '4']);
});

test('a Registered deck follows no save after the deadline, until it is registered again', async ({
  tournament,
}) => {
  const event = await tournament({ listsRequired: true });
  const player = await event.asNewAccount();
  const { id: deck } = await player.person.post('/api/decks', { name: 'Elves', list: '60 Forest' });
  await player.send({ type: 'registerDeck', deck });
  const cardsAfter = async (listsDueAt, list) => {
    await event.send({ type: 'updateSettings', settings: { listsDueAt } });
    if (list) await player.person.ok('PATCH', `/api/decks/${deck}`, { list });
    return (await event.read('/lists'))[0].cards[0].name;
  };
  assert.is(await cardsAfter('2999-01-01T00:00:00Z', '60 Swamp'), 'Swamp');
  assert.is(await cardsAfter('2020-01-01T00:00:00Z', '60 Island'), 'Swamp');
  assert.is(await cardsAfter(null), 'Swamp');
  await player.send({ type: 'registerDeck', deck });
  assert.is(await cardsAfter(null), 'Island');
});

test.run();
