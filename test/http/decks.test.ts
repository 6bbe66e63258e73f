import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('My decks');

async function newDeck(person, fields = {}) {
  const { id } = await person.post('/api/decks', { name: 'Elves', list: '60 Forest', ...fields });
  return `/api/decks/${id}`;
}

test('every save of another list is a version, with what changed', async ({ account }) => {
  const owner = await account();
  const deck = await newDeck(owner, { format: 'modern', bracket: 3 });
  await owner.ok('PATCH', deck, { list: '56 Forest\n4 Moss Walker' });
  await owner.ok('PATCH', deck, { name: 'Big Elves', list: '56 Forest\n4 Moss Walker' });

  const [second, first, ...others] = await owner.get(`${deck}/history`);
  assert.equal([second.version, first.version, others], [2, 1, []]);
  assert.equal(second.changes, [
    { name: 'Moss Walker', zone: 'main', change: 4 },
    { name: 'Forest', zone: 'main', change: -4 },
  ]);
  assert.is((await owner.get(`${deck}?version=1`)).list, '60 Forest');
  assert.equal(await owner.get(`${deck}/history?before=2`), [first]);
  const [{ name, format, bracket, size }] = await owner.get('/api/decks');
  assert.equal([name, format, bracket, size], ['Big Elves', 'modern', null, 60]);
});

test('saves at the same moment all become versions', async ({ account }) => {
  const owner = await account();
  const deck = await newDeck(owner);
  await Promise.all(
    [1, 2, 3, 4].map((count) => owner.ok('PATCH', deck, { list: `${count} Forest` })),
  );
  assert.equal(
    (await owner.get(`${deck}/history`)).map(({ size }) => size).sort(),
    [1, 2, 3, 4, 60],
  );
});

test('a list that was edited from an older version does not replace a newer one', async ({
  account,
}) => {
  const owner = await account();
  const deck = await newDeck(owner);
  const save = (fields) => owner.request('PATCH', deck, { basedOn: 1, ...fields });
  for (const attempt of ['sent', 'sent again'])
    assert.equal((await save({ list: '61 Forest' })).body, { version: 2 }, attempt);

  const { status, body } = await save({ name: 'Lost', list: '62 Forest' });
  assert.equal([status, body.code, body.details], [409, 'deck-changed', { version: 2 }]);
  assert.is((await owner.get(deck)).name, 'Elves');
  await save({ name: 'Renamed', list: '60 Forest' });
  const { name, list } = await owner.get(deck);
  assert.equal([name, list], ['Renamed', '61 Forest']);
});

test('a request that is repeated makes one deck, and one checkpoint', async ({ account }) => {
  const [owner, other] = await Promise.all([account(), account()]);
  const decks = await Promise.all(
    [owner, owner, owner, other].map((person) => newDeck(person, { requestId: 'once' })),
  );
  assert.equal([new Set(decks).size, (await owner.get('/api/decks')).length], [2, 1]);

  const mark = () => owner.post(`${decks[0]}/checkpoints`, { name: 'First' });
  assert.equal(await mark(), await mark());
});

test('a checkpoint is named, renamed and removed', async ({ account }) => {
  const owner = await account();
  const deck = await newDeck(owner);
  await owner.ok('PATCH', deck, { list: '61 Forest' });
  const names = async () =>
    (await owner.get(`${deck}/history`)).map(({ checkpoints }) =>
      checkpoints.map(({ name }) => name),
    );

  const { id } = await owner.post(`${deck}/checkpoints`, { name: 'First', version: 1 });
  await owner.post(`${deck}/checkpoints`, { name: 'Now' });
  await owner.ok('PATCH', `${deck}/checkpoints/${id}`, { name: "Sam's '); --" });
  assert.equal(await names(), [['Now'], ["Sam's '); --"]]);
  await owner.ok('DELETE', `${deck}/checkpoints/${id}`);
  assert.equal(await names(), [['Now'], []]);
  assert.is(
    (await owner.request('POST', `${deck}/checkpoints`, { name: 'x', version: 3 })).status,
    404,
  );
});

test('others see the current cards of a public deck, and nothing else', async (context) => {
  const [owner, other] = await Promise.all([context.account(), context.account()]);
  const deck = await newDeck(owner);
  const { id } = await owner.post(`${deck}/checkpoints`, { name: 'Mine' });
  assert.is((await other.request('GET', deck)).status, 404);
  assert.equal(await other.get(`/api/decks?owner=${owner.username}`), []);

  await owner.ok('PATCH', deck, { public: true, list: '# a private note\n61 Forest' });
  const seen = await context.stranger().get(deck);
  assert.equal([seen.mine, seen.size], [false, 61]);
  assert.not.match(JSON.stringify(seen), 'private note');
  assert.is((await other.get(`/api/decks?owner=${owner.username}`)).length, 1);

  const ownDeck = await newDeck(other);
  for (const [method, path, body] of [
    ['GET', `${deck}?version=1`],
    ['GET', `${deck}/history`],
    ['PATCH', deck, { name: 'Taken' }],
    ['DELETE', deck],
    ['POST', `${deck}/checkpoints`, { name: 'Taken' }],
    ['PATCH', `${deck}/checkpoints/${id}`, { name: 'Taken' }],
    ['DELETE', `${ownDeck}/checkpoints/${id}`],
    ['GET', '/api/decks/no-such-id'],
  ]) {
    assert.is((await other.request(method, path, body)).status, 404, `${method} ${path}`);
  }
  assert.is((await context.stranger().request('GET', '/api/decks')).status, 401);
});

test('a text that is no list is refused with its cause, and changes nothing', async ({
  account,
}) => {
  const owner = await account();
  const deck = await newDeck(owner);
  for (const [list, code] of [
    ['// only a comment', 'decklist-empty'],
    ['1 Forest\n'.repeat(2_001), 'decklist-too-long'],
    ['1 For\u0000est', 'decklist-not-text'],
    ['1 \ud83d\u200b\ude00 Forest', 'decklist-not-text'],
    ['<Deck><Cards', 'decklist-broken-xml'],
    ['<html></html>', 'decklist-unknown-xml'],
    ['Name,Count\n"Forest,1', 'decklist-broken-csv'],
  ]) {
    assert.is((await owner.request('PATCH', deck, { name: 'Other', list })).body.code, code);
  }
  const { name, version } = await owner.get(deck);
  assert.equal([name, version], ['Elves', 1]);
});

test('very long lists in a row are slowed, for their sender alone', async ({ account }) => {
  const [sender, other] = await Promise.all([account(), account()]);
  const statusOf = async (person) =>
    (await person.request('POST', '/api/decks/check', { list: 'a'.repeat(1_000_000) })).status;
  const statuses = await Promise.all(Array.from({ length: 21 }, () => statusOf(sender)));
  assert.equal([...new Set(statuses)].sort(), [413, 429]);
  assert.is(await statusOf(other), 413);
});

test.run();
