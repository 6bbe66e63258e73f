import * as assert from 'uvu/assert';
import { commandSchema } from '../../server/tournament/commands.ts';
import { namesOf } from '../support/event.ts';
import { stories } from '../support/stories.ts';

const test = stories('Requests');

test('what is no command is refused with its cause', async ({ tournament }) => {
  const event = await tournament();
  await event.refused('{"type": "pairRound"', 'broken-json');
  await event.refused('['.repeat(200_000), 'broken-json');
  await event.refused(`${'['.repeat(50_000)}${']'.repeat(50_000)}`, 'invalid-input');
  await event.refused('', 'invalid-input');
  await event.refused({ type: 'dance' }, 'invalid-input');
  await event.refused({ type: 'pairRound', agian: true }, 'invalid-input');
  await event.refused(
    { type: 'setPaid', participants: ['__proto__'], paid: true },
    'invalid-input',
  );
  await event.refused({ type: 'addGuests', names: ['x'.repeat(2 ** 20)] }, 'too-large');
});

test('a name is 1 to 100 visible characters', async ({ tournament }) => {
  const event = await tournament({ guests: ['x'.repeat(100)] });
  for (const name of ['', '  ', '\u200b', 'x'.repeat(101), 'a\nb', 'a\0', '\ud800', 'a\u202eb']) {
    const command = { type: 'addGuests', names: ['Fine', name] };
    assert.is((await event.refused(command, 'invalid-input')).details.field, 'names[1]');
  }
});

test('a Tournament takes 10,000 Participants and no more', async ({ tournament }) => {
  const event = await tournament({ guests: namesOf(10_000) });
  await event.refused({ type: 'addGuests', names: ['One more'] }, 'tournament-full');
  assert.is((await event.startRound()).matches.length, 5_000);
});

test('odd addresses are not found', async ({ stranger }) => {
  for (const path of ['/api/nothing', '/api/tournaments/%00', '/api/tournaments/%E0%A4%A']) {
    const { status, body } = await stranger().request('GET', path);
    assert.equal([status, body.code], [404, 'not-found'], path);
  }
  const colyseus = await stranger().request('POST', '/matchmake/create/tournament', {});
  assert.ok(colyseus.status >= 400, 'nobody creates a room by themselves');
});

test("another site's page changes nothing", async ({ tournament, server }) => {
  const { api, person } = await tournament({ guests: 2 });
  const from = (origin) =>
    person.request('POST', `${api}/commands`, { type: 'pairRound' }, { origin });
  assert.is((await from('http://elsewhere.test')).body.code, 'foreign-origin');
  assert.is((await from('null')).body.code, 'foreign-origin');
  assert.is((await from(server.url)).status, 200);
});

test('a command with an id is applied once and answered alike', async ({ tournament }) => {
  const event = await tournament();
  const command = { type: 'addGuests', id: 'one', names: ['Ann'] };
  const receipts = await Promise.all([1, 2, 3].map(() => event.send(command)));
  receipts.push(await event.send(command));

  assert.equal(receipts, Array(4).fill({ version: 2, participants: ['1'] }));
  await event.refused({ ...command, names: ['Ben'] }, 'command-id-reused');
});

test("one sender's id is not another's", async ({ tournament }) => {
  const event = await tournament({ guests: 3 });
  for (const guest of ['1', '2'])
    await (await event.asGuest(guest)).send({ type: 'drop', id: '1' });
  assert.is((await event.view()).participants.length, 1);
});

test('a Guest whose answer got lost joins once and gets their key', async (context) => {
  const event = await context.tournament({ visibility: 'public', signUp: true });
  const join = { type: 'joinAsGuest', name: 'Ann', id: 'a-long-and-random-command-id' };
  await event.as(context.stranger()).send(join);
  const retry = event.as(context.stranger());
  await retry.send(join);
  await retry.send(join);

  assert.equal([(await retry.viewer()).participant, (await event.view()).version], ['1', 2]);
  await event.as(context.stranger()).refused({ ...join, id: '1' }, 'invalid-input');
});

test('an Organizer sends 1,000 commands in a burst', async ({ tournament }) => {
  const event = await tournament({ guests: 2_000 });
  await event.playRound();
  assert.is((await event.read('/standings')).filter(({ points }) => points === 3).length, 1_000);
});

test('in a large event a player can ask for their own table alone', async ({ tournament }) => {
  const event = await tournament({ guests: 201, swissRounds: 1, cutSize: 8 });
  const { matches, byes } = await event.startRound();
  const player = await event.asGuest(matches[7].seats[0]);
  const { parts } = await player.read('/parts');
  assert.equal([parts.player.places, parts.player.people.length], [[matches[7]], 2]);
  assert.is(parts.list, undefined);
  assert.equal((await (await event.asGuest(byes[0])).read('/parts')).parts.player.places, ['bye']);

  const { list, round1 } = (await player.read('/parts?field=true')).parts;
  const again = await player.read(`/parts?field=true&holds=${list.tag}`);
  assert.equal(
    [again.held, again.parts.list, again.parts.round1],
    [{ list: list.tag }, undefined, round1],
  );
});

test('the own Part of a player says where they stand in the cut and at the end', async (context) => {
  const event = await context.tournament({ guests: 200, swissRounds: 1, cutSize: 4 });
  await event.playRound();
  const ranked = (await event.read('/standings')).map(({ id }) => id);
  const [first, fourth, fifth] = await Promise.all([0, 3, 4].map((i) => event.asGuest(ranked[i])));
  const pauses = () =>
    Promise.all(
      [first, fourth, fifth].map(async (by) => (await by.read('/parts')).parts.player.pause),
    );
  assert.equal(await pauses(), ['in-cut', 'in-cut', 'outside-cut']);
  await event.startRound();
  assert.equal(await pauses(), [null, null, 'missed-cut']);
  assert.equal((await event.read('/parts')).parts.overview.stages, [
    { kind: 'knockout', after: 1 },
  ]);
  await event.endRound([ranked[0]]);
  assert.equal(await pauses(), ['advanced', 'knocked-out', 'missed-cut']);
  await event.playRound([ranked[0]]);
  assert.equal(await pauses(), ['champion', 'finished', 'finished']);
  assert.ok((await event.read('/parts')).parts.list, 'an outsider comes for the places');
});

test('the OpenAPI document has the routes and every command', async ({ stranger }) => {
  const { paths } = await stranger().get('/api/openapi.json');
  const { schema } =
    paths['/api/tournaments/{id}/commands'].post.requestBody.content['application/json'];
  assert.equal(
    schema.oneOf.map(({ properties }) => properties.type.const),
    commandSchema.options.map(({ shape }) => shape.type.value),
  );
  assert.ok(paths['/healthz'].get && paths['/api/tournaments/{id}/standings.csv'].get);
});

test.run();
