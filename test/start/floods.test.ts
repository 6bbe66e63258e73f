import { pathToFileURL } from 'node:url';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { TestFeed } from '../support/feed.ts';
import { Person } from '../support/person.ts';
import { preloading, TestServer } from '../support/server.ts';
import { TestSocket, until } from '../support/socket.ts';

// `npm run bench -- limits` floods a server that has the real ones.
const HALL = 12;
const SMALL_LIMITS = `
  import { LIMITS } from '${pathToFileURL('dist/server/protocol/limits.js')}';
  Object.assign(LIMITS, { fromOneAddress: ${HALL}, streamsAtOneAddress: ${HALL}, openClaims: ${2 * HALL} });`;

const OPEN = { visibility: 'public', signUp: true };
const [HERE, ELSEWHERE] = ['192.0.2.1', '192.0.2.2'];
const LONG_LIST = '60 Island\n'.padEnd(31_000, `// ${'x'.repeat(96)}\n`);

const test = suite('Floods from one address');
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
let server: TestServer;

test.before(async () => {
  server = await TestServer.start({ NODE_OPTIONS: preloading(SMALL_LIMITS) });
});
test.after(() => server.kill());

/** The server believes this header from its own machine, as it would a proxy's. */
async function sendFrom(address, { api }, command, person = new Person(server)) {
  const headers = { 'x-forwarded-for': address };
  const { body } = await person.request('POST', `${api}/commands`, command, headers);
  return body.code ?? 'ok';
}

const join = (address, event) => sendFrom(address, event, { type: 'joinAsGuest', name: 'Sam' });
const claim = (address, event, participant, person?) =>
  sendFrom(address, event, { type: 'claimGuest', participant: `${participant}` }, person);

test('a hall joins, and what comes on top leaves room for everybody else', async () => {
  const event = await TestEvent.create(server, OPEN);
  const answers = await many(HALL + 5, () => join(HERE, event));
  assert.equal(answers.sort(), [...Array(HALL).fill('ok'), ...Array(5).fill('too-many-joins')]);

  assert.is(await join(ELSEWHERE, event), 'ok');
  assert.is(
    await sendFrom(HERE, event, { type: 'signUp' }, await Person.withAccount(server)),
    'ok',
  );
  assert.is(await sendFrom(HERE, event, { type: 'addGuests', names: ['Ann'] }, event.person), 'ok');

  const [flood] = (await event.read('/desk')).selfJoined;
  assert.is(flood.length, HALL + 1);
  await event.send({ type: 'removeParticipants', participants: flood });
  assert.is(await join(HERE, event), 'ok');
});

test('all addresses of one IPv6 network count as one, and so do both spellings of IPv4', async () => {
  const event = await TestEvent.create(server, OPEN);
  await many(HALL, (i) => join(`2001:db8::${i + 1}`, event));
  assert.is(await join('2001:db8::ffff:1', event), 'too-many-joins');
  assert.is(await join('2001:db8:0:1::1', event), 'ok');

  await many(HALL, () => join(`::ffff:${HERE}`, event));
  assert.is(await join(HERE, event), 'too-many-joins');
  assert.is(await join(`::ffff:${ELSEWHERE}`, event), 'ok');
});

test('a larger hall gets in where the Organizer has set a limit that says so', async () => {
  const event = await TestEvent.create(server, { ...OPEN, limit: HALL + 5 });
  assert.equal(await many(HALL + 5, () => join(HERE, event)), Array(HALL + 5).fill('ok'));
});

test("claims push out their own address's oldest, and a player after them is heard", async () => {
  const event = await TestEvent.create(server, { ...OPEN, guests: 20 });
  const [early, late] = [new Person(server), new Person(server)];
  await claim(ELSEWHERE, event, 1, early);
  await many(10, () => claim(HERE, event, 1));
  assert.is((await event.read('/desk')).claims.length, 1 + 3, 'three on one name');
  await many(40, (i) => claim(HERE, event, 1 + (i % 20)));

  assert.is(await claim(HERE, event, 1, late), 'ok');
  assert.is((await event.read('/desk')).claims.length, 1 + HALL);
  for (const phone of [early, late]) {
    assert.is((await event.as(phone).viewer()).claim.participant, '1');
  }
});

test('feeds that fill an address leave the desk, the wall and the players theirs', async () => {
  const event = await TestEvent.create(server, { ...OPEN, guests: 2 });
  const [stranger, player] = [event.as(new Person(server)), await event.asGuest('1')];
  const wall = await event.through((await event.read('/desk')).venuePath);
  const open = await many(HALL, () => TestFeed.open(stranger));
  const isRefused = async ({ person, api }) =>
    (await person.codeOf('POST', `${api}/socket`)) === 'too-many-connections';
  assert.ok(await isRefused(stranger));
  assert.ok(await isRefused(event.as(await Person.withAccount(server))));

  for (const who of [event, wall, player]) {
    open.push(await TestSocket.open(who), await TestFeed.open(who));
  }
  assert.ok(await isRefused(player), 'a player takes no more than a player needs');
  await Promise.all(open.map((stream) => stream.close()));
  await until(async () => !(await isRefused(stranger)));
});

test('lists count against one limit, whichever way they come', async () => {
  const event = await TestEvent.create(server, { guests: 2 });
  const [player, other] = [await event.asGuest('1'), await event.asGuest('2')];
  const command = { type: 'registerDeck', list: LONG_LIST };
  const socket = await TestSocket.open(player);
  const answers = await many(20, () => socket.send(command));
  await socket.close();
  assert.ok(answers.some(({ receipt }) => receipt));
  assert.is(answers.at(-1).refusal?.code, 'too-many-requests');
  await player.refused(command, 'too-many-requests');

  await other.send(command);
  await event.send({ ...command, participant: '1' });
});

test('large commands count against one limit, whichever way they come', async () => {
  const event = await TestEvent.create(server);
  // Valid, and refused only once it is decided.
  const command = { type: 'registerDeck', participant: '1', list: 'x'.repeat(1_000_000) };
  const socket = await TestSocket.open(event);
  await until(async () => (await event.attempt(command.list)).body.code === 'too-many-requests');
  assert.is((await socket.send(command)).refusal.code, 'too-many-requests');
  assert.ok((await socket.send({ type: 'addGuests', names: ['Small'] })).receipt);
  await socket.close();
});

test.run();
