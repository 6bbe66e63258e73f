import { fork } from 'node:child_process';
import { once } from 'node:events';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { freePort, onExit } from '../support/scratch.ts';
import { newStorage } from '../support/server.ts';
import { until } from '../support/socket.ts';
import { Device } from './support/device.ts';
import { pushStories } from './support/stories.ts';

const test = pushStories('Delivering pushes');
const LATER = { retryAfterSeconds: 0 };

async function twoRounds({ tournament, player }) {
  const event = await tournament({ guests: 1, swissRounds: 2 });
  return { event, ...(await player(event)) };
}

test('a dead subscription is removed', async (context) => {
  const { event, person, device } = await twoRounds(context);
  device.answer = async () => 'gone';
  await event.startRound();
  await device.gets();
  await context.drained();
  assert.equal((await person.get('/api/me/data')).pushDevices, []);
  await event.endRound();
  await event.startRound();
  await context.drained();
  assert.equal(device.titles, ['Round 1: table 1']);
});

test('a passing failure is tried again', async (context) => {
  const { event, device } = await twoRounds(context);
  device.answer = async () => (device.pushes.length === 1 ? LATER : 'sent');
  await event.startRound();
  assert.equal(await device.gets(2), device.pushes[0]);
});

test('a slow service delays no command, and its stale Round never follows the next', async (context) => {
  const { event, device } = await twoRounds(context);
  let fail;
  device.answer = async () =>
    device.pushes.length === 1 ? new Promise((resolve) => (fail = () => resolve(LATER))) : 'sent';
  await event.startRound();
  await device.gets();
  await event.endRound();
  await event.startRound();
  await context.drained();
  assert.equal(device.titles, ['Round 1: table 1'], 'Round 2 does not overtake it');

  fail();
  await device.gets(2);
  await retriesAreOver(context);
  assert.equal(device.titles, ['Round 1: table 1', 'Round 2: table 1']);
});

/** Waits for the retry of a push that failed after all others. */
async function retriesAreOver(context) {
  const { event, device } = await twoRounds(context);
  device.answer = async () => (device.pushes.length === 1 ? LATER : 'sent');
  await event.startRound();
  await device.gets(2);
}

test('a waiting push is dropped when its Round is taken back or its dispute settled', async (context) => {
  const [takenBack, settled] = [await twoRounds(context), await twoRounds(context)];
  const desk = await Device.of(settled.event.person);
  const outages = [];
  desk.answer = takenBack.device.answer = () => new Promise((resolve) => outages.push(resolve));

  await takenBack.event.startRound();
  await settled.event.startRound();
  await (await settled.event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [2, 0] });
  await settled.event.as(settled.person).send({ type: 'disputeResult', round: 1 });
  await until(() => outages.length === 2);
  await takenBack.event.send({ type: 'takeBackRound' });
  await settled.event.send({ type: 'setResult', round: 1, table: 1, wins: [2, 1] });
  for (const end of outages) end(LATER);

  await retriesAreOver(context);
  assert.equal([takenBack.device.pushes.length, desk.pushes.length], [1, 1]);
});

/** Starts servers, one after another on the same folder, that answer every push alike. */
async function inAProcess() {
  const [dataDir, port] = [(await newStorage()).DATA_DIR, await freePort()];
  async function start(delivery) {
    const args = [dataDir, `${port}`, JSON.stringify(delivery)];
    const options = { execArgv: ['--import', 'tsx'], silent: true };
    const child = fork('test/push/support/child.ts', args, options);
    onExit(() => child.kill('SIGKILL'));
    const heard = [];
    let log = '';
    child.on('message', (message) => heard.push(message));
    child.stderr.on('data', (text) => (log += text));
    await until(() => heard.includes('serving'));
    return {
      push: () => until(() => heard.find(({ title }) => title)),
      logged: (text) => until(() => log.includes(text), `${text} in the log`),
      kill: () => child.kill('SIGKILL') && once(child, 'exit'),
    };
  }
  return { server: { url: `http://127.0.0.1:${port}` }, start };
}

test("a rejection is logged with the service's name and status", async () => {
  const { server, start } = await inAProcess();
  const running = await start({ rejectedWith: 403 });
  const event = await TestEvent.create(server, { guests: 1 });
  await Device.of((await event.asNewAccount()).person);
  await event.startRound();
  await running.logged('push.example rejected a push with status 403');
  await running.kill();
});

test('the outbox and the key that devices subscribed with outlast a kill', async () => {
  const { server, start } = await inAProcess();
  const offline = await start({ retryAfterSeconds: 2 });
  const event = await TestEvent.create(server, { guests: 1 });
  const { person } = await event.asNewAccount();
  await Device.of(person);
  await event.startRound();
  const failed = await offline.push();
  const { pushKey } = await person.get('/api/me');
  await offline.kill();

  const online = await start('sent');
  assert.equal([await online.push(), (await person.get('/api/me')).pushKey], [failed, pushKey]);
  await online.kill();
});

test.run();
