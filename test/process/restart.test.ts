import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Evening, regularsOf } from '../support/evening.ts';
import { TestEvent } from '../support/event.ts';
import { Load } from '../support/load.ts';
import { sharedServer, type TestServer } from '../support/server.ts';
import { TestSocket, until } from '../support/socket.ts';

const test = suite('Restarts');
let server: TestServer;
test.before(async () => void (server = await sharedServer()));

test('after a kill the pairings, the Results, the deadline and all links are there', async () => {
  const event = await TestEvent.create(server, { guests: 16, roundLengthMs: 3_000_000 });
  await event.playRound();
  const { matches } = await event.startRound();
  const phones = await Promise.all(matches.map(({ seats }) => event.asGuest(seats[0])));
  const report = { type: 'reportResult', round: 2, wins: [2, 1], id: 'my-report' };
  const receipts = await Promise.all(phones.slice(0, 3).map((phone) => phone.send(report)));
  const before = await event.view();

  await server.kill();
  await server.start();

  assert.equal(await event.view(), before);
  assert.equal(await phones[0].send(report), receipts[0], 'a retry is answered, not applied');
  await Promise.all(phones.slice(3).map((phone) => phone.send(report)));
  await event.send({ type: 'endRound' });
});

test('kills in a whole evening lose nothing acknowledged and apply nothing twice', async () => {
  const evening = await Evening.open(server, await regularsOf(server), 'a seed');
  // At the door, and in the middle of Round 1.
  for (const commands of [40, 70]) {
    await evening.advance(commands);
    await server.kill();
    await server.start();
  }
  await evening.assertWhole();
});

test('a stop closes the sockets, and the preview and a Drop are there afterwards', async () => {
  const event = await TestEvent.create(server, { guests: 8 });
  await event.playRound();
  await event.send({ type: 'dropParticipant', participant: '1' });
  await event.send({ type: 'pairRound' });
  const socket = await TestSocket.open(event);
  const before = [await event.view(), await event.read('/desk')];

  const load = new Load(await TestEvent.create(server));
  await load.advance();

  assert.is(await server.stop(), 0);
  await until(() => socket.closeCode);
  const { output } = server;
  await server.start();
  await load.assertEachOnce();
  assert.not.match(output, '"level":"error"', 'those who ask during a stop are no fault');

  assert.equal([await event.view(), await event.read('/desk')], before);
  const { matches, byes } = await event.startRound();
  assert.equal([matches.length, byes.length], [3, 1]);
});

test.run();
