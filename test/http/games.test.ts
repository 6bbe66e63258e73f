import * as assert from 'uvu/assert';
import { imported } from '../support/importing.ts';
import { ARMY, LORCANA, POKEMON, YDK } from '../support/lists.ts';
import { stories } from '../support/stories.ts';

const test = stories('The Game of an event and of a deck');

const sheetOf = async (event, participant = '1') =>
  (await event.read(`/decks/${participant}`)).registered.sheet;
const gameOf = async (event) => (await event.view()).settings.game;

test('it follows the Ruleset and the format until it is chosen', async ({ tournament }) => {
  const event = await tournament({ ruleset: 'pokemon', format: 'Standard' });
  const after = async (settings) => {
    await event.send({ type: 'updateSettings', settings });
    return gameOf(event);
  };
  assert.is(await gameOf(event), 'pokemon');
  assert.is(await after({ ruleset: 'mtr' }), 'magic');
  assert.is(await after({ format: 'Lorcana Core' }), 'lorcana');
  assert.is(await after({ game: 'other' }), 'other');
  assert.is(await after({ ruleset: 'yugioh' }), 'other');
});

test('a Pokémon list is counted, and one of another Game says so', async ({ tournament }) => {
  const event = await tournament({ ruleset: 'pokemon', format: 'Standard', guests: 2 });
  const register = (list) => ({ type: 'registerDeck', participant: '1', list });
  await event.send(register(POKEMON));
  const { cards, warnings, unknown, leftOut } = await sheetOf(event);
  assert.equal(
    [warnings, unknown, cards[0].printing, cards[0].group],
    [[], [], 'SVI 12', 'pokemon'],
  );
  assert.ok(leftOut.includes('ace-spec'));

  const { body } = await event.person.request('POST', `${event.api}/commands`, register(YDK));
  assert.equal(
    [body.code, body.message],
    ['decklist-wrong-game', 'This is a list for Yu-Gi-Oh!, not for Pokémon.'],
  );
  await event.send(register(LORCANA));
  assert.equal((await sheetOf(event)).warnings, [
    { rule: 'wrong-game', game: 'lorcana', expected: 'pokemon' },
  ]);
  await event.send({ type: 'updateSettings', settings: { game: 'lorcana' } });
  assert.equal((await event.read('/decks')).decks[0].check.warnings, []);
});

test('an army list stays as typed, also through an export', async ({ tournament }) => {
  const event = await tournament({ ruleset: 'points-scored', guests: 2 });
  await event.send({ type: 'registerDeck', participant: '1', list: ARMY });
  await event.send({ type: 'registerDeck', participant: '2', list: '1 Tank ' });
  const copy = await imported(event.person, JSON.stringify(await event.read('/export')));
  for (const one of [event, copy]) {
    const { text, cards, unchecked } = await sheetOf(one);
    assert.equal([text, cards, unchecked], [ARMY, [], 'as-typed']);
    assert.is((await sheetOf(one, '2')).text, '1 Tank ');
  }
});

test("a deck gets its list's Game, and keeps its comments from an Organizer", async ({
  tournament,
}) => {
  const event = await tournament({ ruleset: 'yugioh' });
  const player = await event.asNewAccount();
  const { id } = await player.person.post('/api/decks', { name: 'Vaults', list: YDK });
  const page = () => player.person.get(`/api/decks/${id}`);
  assert.equal([(await page()).game, (await page()).size], ['yugioh', 42]);
  await player.send({ type: 'registerDeck', deck: id });
  const copy = await imported(event.person, JSON.stringify(await event.read('/export')));
  assert.equal((await sheetOf(copy)).cards, (await sheetOf(event)).cards);

  await event.send({ type: 'updateSettings', settings: { game: 'other' } });
  for (const under of ['/decks/1', '/export'])
    assert.not.match(JSON.stringify(await event.read(under)), 'created by');
  assert.equal(await player.person.ok('PATCH', `/api/decks/${id}`, { game: 'other' }), {
    version: 2,
  });
  assert.is((await page()).sheet.text, YDK);
});

test.run();
