import { once } from 'node:events';
import { Protocol } from '@colyseus/sdk';
import * as assert from 'uvu/assert';
import { WebSocket } from 'ws';
import { RIGHTS_LOST } from '../../server/protocol/answers.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories('The room');

test('a socket follows a whole event, and equals the server at each step', async (context) => {
  const event = await context.tournament({ swissRounds: 2, cutSize: 4, roundLengthMs: 60_000 });
  const socket = await context.socket(event);
  const report = async (seat, wins) => {
    const guest = await event.asGuest((await event.round()).paired[seat]);
    await guest.send({ type: 'reportResult', round: 1, wins, draws: 1 });
  };
  for (const step of [
    () => event.send({ type: 'addGuests', names: ['Ä', 'B', 'C', 'D', 'E', '🃏'] }),
    () => event.send({ type: 'removeParticipant', participant: '2' }),
    () => event.send({ type: 'addGuests', names: ['F', 'G'] }),
    () => event.send({ type: 'updateSettings', settings: { name: 'Renamed' } }),
    () => event.startRound(),
    () => report(0, [2, 0]),
    () => report(1, [0, 2]),
    () => event.send({ type: 'clearResult', round: 1, table: 1 }),
    () => event.endRound(),
    () => event.startRound(),
    () => event.send({ type: 'takeBackRound' }),
    () => event.send({ type: 'dropParticipant', participant: '1' }),
    () => event.send({ type: 'repairPreview' }),
    () => event.playToTheEnd(),
    () => event.send({ type: 'setResult', round: 1, table: 1, wins: [1, 1] }),
  ]) {
    await step();
    await socket.assertInStep(event);
  }
  await (await context.socket(event)).assertInStep(event);
});

test('a no-show in a pod sends that table, not the Round', async ({ tournament, socket }) => {
  const event = await tournament({ ruleset: 'topdeck', tableSize: 4, guests: 12 });
  const { matches } = await event.startRound();
  const phone = await socket(event);
  const { packed } = phone.parts.round1;
  await event.send({ type: 'markNoShow', round: 1, participant: matches[1].seats[0] });
  await event.send({ type: 'setResult', round: 1, table: 2, wins: [0, 1, 0] });
  await phone.assertInStep(event);
  const round = phone.parts.round1;
  assert.equal([round.packed, Object.keys(round.changes)], [packed, ['1']]);
});

test('a change is on the socket before its answer is', async ({ tournament, socket }) => {
  const event = await tournament({ guests: 2 });
  await event.startRound();
  const phone = await socket(await event.asGuest('1'));
  let versionAtAnswer;
  phone.room.onMessage('answer', () => (versionAtAnswer = phone.view.version));
  phone.room.send('command', { type: 'reportResult', round: 1, wins: [2, 1] });

  assert.is(await until(() => versionAtAnswer), (await event.view()).version);
  assert.equal(phone.view.rounds[0].matches[0].wins, [2, 1]);
});

test('commands on a socket are validated and authorized', async ({ tournament, socket }) => {
  const event = await tournament({ guests: 2 });
  const phone = await socket(await event.asGuest('1'));
  assert.is((await phone.send({ type: 'pairRound' })).refusal.code, 'sign-in-needed');
  assert.is((await phone.send({ type: 'dance' })).refusal.code, 'invalid-input');
  phone.room.send('command', null);
  await until(() => phone.latest('answer').id === undefined);
  assert.ok((await (await socket(event)).send({ type: 'pairRound' })).receipt);
});

test('one id is one command, over HTTP and the socket', async ({ tournament, socket }) => {
  const event = await tournament();
  const command = { type: 'addGuests', names: ['Ann'], id: 'twice' };
  assert.equal(await event.send(command), (await (await socket(event)).send(command)).receipt);
});

test('the room tells the time on joining and then keeps ticking', async (context) => {
  const before = Date.now();
  const screen = await context.socket(await context.tournament());
  const first = screen.latest('tick');
  assert.ok(first >= before && first <= Date.now());
  await until(() => screen.latest('tick') > first);
});

test('Organizers alone hear that the desk has changed', async ({ tournament, socket }) => {
  const event = await tournament({ guests: 4 });
  const [desk, phone] = [await socket(event, null), await socket(await event.asGuest('1'), null)];
  const { version } = await event.send({ type: 'pairRound' });
  await until(() => desk.latest('desk') === version);
  await phone.reaches((await event.send({ type: 'addGuests', names: ['Next'] })).version);
  assert.is(phone.latest('desk'), undefined);
});

test('a socket hears how far the desk is as soon as it is an Organizer’s', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const { version } = await event.send({ type: 'pairRound' });
  const desk = await context.socket(event, null);
  await until(() => desk.latest('desk') === version);
});

test('a socket without a Subscription gets every version, and no frame', async (context) => {
  const event = await context.tournament({ guests: 4 });
  await event.startRound();
  const program = await context.socket(event, null);
  const [first, heard] = [program.view.version, await until(() => program.latest('desk'))];
  const versions = [];
  program.room.onStateChange(({ version }) => versions.push(version));
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [2, 0] });
  await program.reaches((await event.send({ type: 'announce', text: 'Pizza' })).version);
  assert.equal([versions, program.frames], [[first + 1, first + 2], []]);
  assert.is(program.latest('desk'), heard, 'neither has changed the desk');
});

test('a waiting phone learns that its claim is approved', async ({ tournament, socket }) => {
  const event = await tournament({ visibility: 'unlisted', guests: 2 });
  const visitor = await event.withShareLink();
  await visitor.send({ type: 'claimGuest', participant: '2' });
  const phone = await socket(visitor);
  await event.send({ type: 'answerClaim', claim: 1, approve: true });
  await until(() => phone.latest('viewer').participant === '2');
  assert.ok((await phone.send({ type: 'drop' })).receipt);
});

test('a socket closes the moment its rights are lost', async ({ tournament, socket }) => {
  const makePrivate = { type: 'updateSettings', settings: { visibility: 'private' } };
  for (const [holder, command] of [
    [(event) => event.withShareLink(), { type: 'replaceLink', link: 'share' }],
    [(event) => event.withShareLink(), makePrivate],
    [(event) => event.asGuest('1'), { type: 'replaceGuestLink', participant: '1' }],
    [(event) => event.asNewAccount(), { type: 'removeParticipant', participant: '2' }],
    [(event) => event, { type: 'deleteTournament' }],
  ]) {
    const event = await tournament({ visibility: 'unlisted', guests: 1 });
    const open = await socket(await holder(event));
    const { version } = await event.send(command);
    assert.is(await until(() => open.closeCode), RIGHTS_LOST, command.type);
    assert.ok(open.view.version < version, 'and it is not sent that change');
  }
});

test('signing out closes that device’s socket', async ({ tournament, socket }) => {
  const event = await tournament();
  const desk = await socket(event);
  await event.person.ok('DELETE', '/api/sign-ins/current');
  assert.is(await until(() => desk.closeCode), RIGHTS_LOST);
});

test('no socket opens from another site, or without a reservation', async (context) => {
  const event = await context.tournament();
  const { processId, roomId, sessionId } = await event.person.post(`${event.api}/socket`);
  const url = `${context.server.url.replace('http', 'ws')}/${processId}/${roomId}?sessionId=`;

  const [error] = await once(new WebSocket(url + sessionId, { origin: 'http://x.test' }), 'error');
  assert.match(error.message, '401');

  // One that is let in hears so first, and is sent the state only once it has answered.
  const kinds = [];
  const uninvited = new WebSocket(`${url}guessed`);
  uninvited.on('message', ([kind]) => (kinds.push(kind), uninvited.close()));
  await once(uninvited, 'close');
  assert.not(kinds.includes(Protocol.JOIN_ROOM));
});

test('fifty who join at once share one room', async ({ tournament, socket }) => {
  const event = await tournament();
  const sockets = await Promise.all(Array.from({ length: 50 }, () => socket(event)));
  const { version } = await event.send({ type: 'addGuests', names: ['Ann'] });
  await Promise.all(sockets.map((open) => open.reaches(version)));
  assert.ok(sockets.every(({ view }) => view.participants[0].name === 'Ann'));
});

test('a state far larger than the first buffer syncs whole', async ({ tournament, socket }) => {
  const event = await tournament();
  const early = await socket(event);
  for (let batch = 0; batch < 4; batch++) {
    const names = Array.from({ length: 2_500 }, (_, i) => `${batch} ${i} `.padEnd(100, '語'));
    await event.send({ type: 'addGuests', names });
  }
  await event.startRound();
  await early.assertInStep(event);
  await (await socket(event)).assertInStep(event);
});

test.run();
