import * as assert from 'uvu/assert';
import { imported } from '../support/importing.ts';
import { stories } from '../support/stories.ts';

const test = stories('Long lists');
const TOO_LONG = 'registered-list-too-long';

const listOf = (length, card = 'Island') =>
  `60 ${card}\n`.padEnd(length, `// ${'語'.repeat(400)}\n`);

test('a Registered list has at most 32,000 characters, pasted or of a deck', async (context) => {
  const player = await (await context.tournament()).asNewAccount();
  await player.send({ type: 'registerDeck', list: listOf(32_000) });
  for (const length of [32_001, 300_000]) {
    const { message } = await player.refused(
      { type: 'registerDeck', list: listOf(length) },
      TOO_LONG,
    );
    assert.match(message, '32000 characters');
  }
  const { id } = await player.person.post('/api/decks', { name: 'Cube', list: listOf(32_001) });
  await player.refused({ type: 'registerDeck', deck: id }, TOO_LONG);
});

test('a deck cannot outgrow the copy that follows it', async ({ tournament }) => {
  const event = await tournament({ guests: 1 });
  const player = await event.asNewAccount();
  const { id } = await player.person.post('/api/decks', { name: 'Elves', list: listOf(32_000) });
  await player.send({ type: 'registerDeck', deck: id });
  const grow = () => player.person.codeOf('PATCH', `/api/decks/${id}`, { list: listOf(32_001) });
  assert.is(await grow(), TOO_LONG);
  await event.startRound();
  assert.is(await grow(), undefined, 'once the copy is fixed');
});

test('commands that fill several commits are each applied once, in order', async (context) => {
  const event = await context.tournament();
  const desk = await context.socket(event);
  const namesOf = (i) => Array(i % 2 ? 1 : 900).fill(`${i}`.padEnd(100, '.'));
  const batches = Array.from({ length: 12 }, (_, i) => namesOf(i));
  const answers = await Promise.all(
    batches.map((names) => desk.send({ type: 'addGuests', names })),
  );
  assert.equal(
    answers.map(({ receipt }) => receipt.version),
    batches.map((_, i) => i + 2),
  );
  assert.equal(
    (await event.view()).participants.map(({ name }) => name),
    batches.flat(),
  );
});

test('longer lists of an export import, are read, and export again whole', async (context) => {
  const event = await context.tournament({ guests: 8 });
  const file = await event.read('/export');
  file.participants.forEach((participant, i) => {
    const list = listOf(i % 3 ? 40_000 : 400_000, `Card ${i}`);
    if (i !== 4) participant.deck = { list, shared: i > 5 };
  });
  const copy = await imported(event.person, file);
  assert.equal(await copy.read('/export'), file);
  assert.equal(
    (await copy.read('/decks')).decks.map(({ participant, shared }) => shared || participant),
    ['1', '2', '3', '4', '6', true, true],
  );
  const { rows } = await copy.read('/log');
  assert.equal(rows.flatMap(({ events }) => events.map(({ type }) => type)).sort(), [
    'participantsAdded',
    'tournamentCreated',
  ]);
});

test.run();
