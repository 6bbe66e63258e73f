import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { RIGHTS_LOST } from '../../server/protocol/answers.ts';
import { stepIs, tap } from '../browser/desk-support.ts';
import { launchChromium, visit } from '../support/browser.ts';
import { startCluster } from '../support/cluster.ts';
import { TestEvent } from '../support/event.ts';
import { Load } from '../support/load.ts';
import { Person } from '../support/person.ts';
import { TestSocket, until } from '../support/socket.ts';

const test = suite('Two processes behind nginx');
let cluster;
test.before(async () => void (cluster = await startCluster()));

test('requests to either process meet in one room', async () => {
  const event = await TestEvent.create(cluster);
  const sockets = await Promise.all(Array.from({ length: 20 }, () => TestSocket.open(event)));
  assert.is(new Set(sockets.map(({ room }) => room.roomId)).size, 1);

  await Promise.all(
    cluster.processes.map((server) =>
      event.at(server).send({ type: 'addGuests', names: ['A', 'B'] }),
    ),
  );
  await event.playToTheEnd();
  for (const socket of sockets) await socket.assertInStep(event);
  assert.match(await event.person.get(`/t/${event.id}`), 'Friday Night');
  await Promise.all(sockets.map((socket) => socket.close()));
});

test('two desks at two processes stay in step, also when the room moves', async () => {
  const event = await TestEvent.create(cluster, { guests: 6, fee: { amount: 5, currency: 'EUR' } });
  const helper = await Person.withAccount(cluster);
  await event.send({ type: 'addCoOrganizer', username: helper.username });
  const [holder, other] = await cluster.rolesIn(event);
  const browser = await launchChromium();
  try {
    const desks = await Promise.all(
      [event.person, helper].map(async ({ cookies }) => {
        const desk = await browser.newPage({ baseURL: cluster.url });
        const jar = [...cookies].map(([name, value]) => ({ name, value, url: cluster.url }));
        await desk.context().addCookies(jar);
        await visit(desk, `/t/${event.id}/desk`);
        return desk;
      }),
    );
    const organizers = [event.at(holder), event.as(helper).at(other)];
    // Only the proxy can lead a socket to the room's process.
    const sockets = await Promise.all([event, event.as(helper)].map((by) => TestSocket.open(by)));
    const bothShow = (step) => Promise.all(desks.map((desk) => stepIs(desk, step)));

    const payers = [
      ['1', '2', '3'],
      ['4', '5', '6'],
    ];
    await Promise.all(
      organizers.map((by, i) => by.send({ type: 'setPaid', participants: payers[i], paid: true })),
    );
    await organizers[1].send({ type: 'pairRound' });
    await organizers[0].send({ type: 'swapInPreview', participants: ['1', '2'] });
    for (const socket of sockets) await socket.assertInStep(event);
    assert.equal(sockets[0].parts, sockets[1].parts);
    await bothShow('Check the pairings');

    await holder.kill();
    await tap(desks[1], 'Start round 1');
    await organizers[1].send({ type: 'announce', text: 'Still here' });
    for (const desk of desks)
      await desk.getByRole('button', { name: 'Result for table 3' }).waitFor();
  } finally {
    await browser.close();
    await holder.kill();
    await holder.start();
  }
});

test('a sign-out at one process closes the socket at the other', async () => {
  const event = await TestEvent.create(cluster);
  const socket = await TestSocket.open(event);
  const [, other] = await cluster.rolesIn(event);
  await event.at(other).person.ok('DELETE', '/api/sign-ins/current');
  assert.is(await until(() => socket.closeCode), RIGHTS_LOST);
});

test('it does so while Redis is away too', async () => {
  const event = await TestEvent.create(cluster);
  const socket = await TestSocket.open(event);
  const [, other] = await cluster.rolesIn(event);
  await cluster.redis.kill();
  await event.at(other).person.ok('DELETE', '/api/sign-ins/current');
  const closeCode = await until(() => socket.closeCode).finally(() => cluster.redis.start());
  assert.is(closeCode, RIGHTS_LOST);
  await (await TestSocket.open(await TestEvent.create(cluster))).close();
});

for (const signal of ['SIGKILL', 'SIGTERM']) {
  test(`after ${signal} the other process takes over, and nothing is lost`, async () => {
    const event = await TestEvent.create(cluster);
    const socket = await TestSocket.open(event);
    const [holder, other] = await cluster.rolesIn(event);
    const load = new Load(event);
    await load.advance();
    await holder.stop(signal);
    await load.advance();

    await until(() => socket.closeCode);
    const again = await TestSocket.open(event);
    await load.assertEachOnce();
    await again.assertInStep(event);
    assert.is((await cluster.rolesIn(event))[0], other);
    await again.close();
    await holder.start();
  });
}

test('a phone follows its room to the other process by itself', async () => {
  const event = await TestEvent.create(cluster, { guests: 2 });
  const browser = await launchChromium();
  const phone = await browser.newPage({ locale: 'en-GB' });
  await visit(phone, cluster.url + (await event.read('/guest-links'))['1']);
  await phone.waitForSelector('[data-connection=live]');
  const [holder] = await cluster.rolesIn(event);
  await holder.kill();
  await event.startRound();
  await phone.getByRole('heading', { name: 'Table 1' }).waitFor();
  await phone.waitForSelector('[data-connection=live]');
  await browser.close();
  await holder.start();
});

test('a frozen process is superseded, and on waking writes and shows nothing old', async () => {
  const event = await TestEvent.create(cluster);
  const socket = await TestSocket.open(event);
  const [holder, other] = await cluster.rolesIn(event);
  const load = new Load(event.at(other));
  await load.advance();

  process.kill(holder.pid, 'SIGSTOP');
  await load.advance().finally(() => process.kill(holder.pid, 'SIGCONT'));
  const seen = load.acknowledged.length;
  assert.ok((await event.at(holder).view()).participants.length >= seen);
  await until(() => socket.closeCode);
  await load.assertEachOnce();

  await event.at(holder).send({ type: 'addGuests', names: ['Through the woken one'] });
  assert.is((await event.at(other).view()).participants.at(-1).name, 'Through the woken one');
});

test('while Redis is away senders hear "not saved", and all recovers by itself', async () => {
  const event = await TestEvent.create(cluster);
  const [, other] = await cluster.rolesIn(event);
  const load = new Load(event.at(other));
  await load.advance();
  await cluster.redis.kill();
  await until(() => load.refusals.size > 0);
  await cluster.redis.start();
  await load.advance();
  await load.assertEachOnce();
  assert.equal([...load.refusals], ['not-saved']);

  const socket = await TestSocket.open(event);
  await event.send({ type: 'addGuests', names: ['Afterwards'] });
  await socket.assertInStep(event);
  await socket.close();
});

test.run();
