import * as assert from 'uvu/assert';
import { loadCards } from '../support/cards.ts';
import { imported } from '../support/importing.ts';
import { stories } from '../support/stories.ts';

const test = stories('A Registered deck for each Phase');

test.before(({ server }) => loadCards(server));

const draft = { system: 'swiss', rounds: 1, pools: 'draft', format: 'Draft' };
const modern = { system: 'swiss', rounds: 1, format: 'Modern' };
const phases = [draft, modern, draft, modern];

async function listsOf(event, participant) {
  const read = (phase) => event.read(`/decks/${participant}?phase=${phase}`);
  return (await Promise.all(phases.map((_, phase) => read(phase)))).map(
    ({ registered }) => registered?.list,
  );
}

test('each draft and each format has its deck, fixed when its Phase starts', async (context) => {
  const event = await context.tournament({ guests: 3, phases });
  const player = await event.asNewAccount();
  const { id: deck } = await player.person.post('/api/decks', { name: 'D', list: '60 Forest' });
  const save = (list) => player.person.ok('PATCH', `/api/decks/${deck}`, { list });
  await player.send({ type: 'registerDeck', list: '40 Island' });
  await player.send({ type: 'registerDeck', phase: 3, deck });
  await player.refused({ type: 'registerDeck', phase: 4, deck }, 'invalid-input');
  assert.is(await event.statusOf('/decks?phase=4'), 400);

  await event.playRound();
  await player.refused({ type: 'unregisterDeck' }, 'deck-is-fixed');
  await save('61 Forest');
  await event.playRound();
  await save('62 Forest');
  await player.refused({ type: 'registerDeck', phase: 1, deck }, 'deck-is-fixed');
  await player.send({ type: 'registerDeck', phase: 2, list: '41 Island' });
  assert.equal(await listsOf(player, '4'), ['40 Island', '61 Forest', '41 Island', '61 Forest']);

  const formatIn = async (phase) =>
    (await event.read(`/decks/4?phase=${phase}`)).registered.sheet.format;
  assert.equal([await formatIn(0), await formatIn(1)], ['limited', 'modern']);
  assert.is((await player.person.get(`/api/decks/${deck}`)).tournaments.length, 1);
});

test('each deck is shared, removed and exported by itself', async ({ tournament, stranger }) => {
  const event = await tournament({ guests: 4, phases, visibility: 'public' });
  for (const participant of ['1', '2']) {
    for (const phase of [0, 1, 2])
      await event.send({ type: 'registerDeck', participant, phase, list: `${40 + phase} Island` });
  }
  await event.send({ type: 'shareDeck', participant: '1', phase: 1, shared: true });
  await event.send({ type: 'unregisterDeck', participant: '1', phase: 2 });
  await event.send({ type: 'removeParticipant', participant: '2' });
  await event.playToTheEnd();

  const countsFor = (reader) =>
    Promise.all([0, 1, 2].map(async (p) => (await reader.read(`/decks?phase=${p}`)).decks.length));
  assert.equal(await countsFor(event), [1, 1, 0]);
  assert.equal(await countsFor(event.as(stranger())), [0, 1, 0]);
  const copy = await imported(event.person, await event.read('/export'));
  assert.equal(await listsOf(copy, '1'), ['40 Island', '41 Island', undefined, '41 Island']);
});

test.run();
