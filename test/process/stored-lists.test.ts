import { pathToFileURL } from 'node:url';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { parseDecklist } from '../../engine/index.ts';
import { TestEvent } from '../support/event.ts';
import { POKEMON } from '../support/lists.ts';
import { Person } from '../support/person.ts';
import { sharedServer } from '../support/server.ts';

const test = suite('A list that an earlier version has read');

test('stays as it was read, until its owner saves it again or it is for another Game', async () => {
  const server = await sharedServer();
  const owner = await Person.withAccount(server);
  const list = '15 Ebb\n\n60 Forest';
  const { id } = await owner.post('/api/decks', { name: 'Elves', list });
  const pups = (await owner.post('/api/decks', { name: 'Pups', list: POKEMON })).id;
  const made = await owner.post('/api/tournaments', {
    name: 'Cup',
    ruleset: 'pokemon',
    tableSize: 2,
  });
  const event = new TestEvent(made.id, owner);
  await event.send({ type: 'addGuests', names: ['Ann'] });
  await event.send({ type: 'registerDeck', participant: '1', list: POKEMON });
  await server.stop();
  const { openDatabase } = await import(pathToFileURL('dist/server/store/database.js').href);
  const { DATA_DIR: dataDir, DATABASE_URL: databaseUrl } = server.env;
  const { sql, close } = await openDatabase({ dataDir, databaseUrl });
  const entries = [
    { name: 'Ebb', quantity: 15, zone: 'main' },
    { name: 'Forest', quantity: 60, zone: 'main' },
  ];
  const decklist = JSON.stringify({ entries, skipped: [] });
  await sql`update deck_versions set size = 75, decklist = ${decklist}::text::json`;
  const asMagic = JSON.stringify(parseDecklist(POKEMON));
  await sql`update deck_versions set decklist = ${asMagic}::text::json where deck_id = ${pups}`;
  await sql`update registered_decks set decklist = ${asMagic}::text::json`;
  await sql`update decks set game = null`;
  await close();
  await server.start();

  const migrated = await owner.get(`/api/decks/${pups}`);
  assert.equal([migrated.game, migrated.size], ['pokemon', 60]);
  for (const { sheet } of [migrated, (await event.read('/decks/1')).registered])
    assert.equal([sheet.game, sheet.cards[0].name], ['pokemon', 'Emberpup ex']);

  const deck = `/api/decks/${id}`;
  const zones = async () => (await owner.get(deck)).sheet.cards.map(({ zone }) => zone);
  await owner.ok('PATCH', deck, { public: true });
  assert.equal(await zones(), ['main', 'main']);
  for (const basedOn of [1, 2])
    assert.equal(await owner.ok('PATCH', deck, { list, basedOn }), { version: 2 });
  assert.equal(await zones(), ['sideboard', 'main']);
});

test.run();
