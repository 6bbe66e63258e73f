import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';
import { pairs } from '../support/tables.ts';

const test = stories('The event floor');
const noShow = (participant) => ({ type: 'markNoShow', round: 1, participant });
const recordOf = async (event, id) => {
  const { wins, losses } = await event.standingOf(id);
  return `${wins}-${losses}`;
};

test('a no-show loses and drops; two make a double loss', async ({ tournament }) => {
  const event = await tournament({ guests: 4 });
  await event.startRound(pairs('12', '34'));
  for (const id of ['1', '3', '4']) await event.send(noShow(id));

  const records = await Promise.all(['1', '2', '3', '4'].map((id) => recordOf(event, id)));
  assert.equal(records, ['0-1', '1-0', '0-1', '0-1']);
  const active = (await event.view()).participants.filter(({ dropped }) => !dropped);
  assert.equal(active, [{ id: '2', name: 'P2' }]);
});

test('a Judge sets Results and extensions, and nothing else', async ({ tournament, account }) => {
  const event = await tournament({ guests: 4, roundLengthMs: 60_000 });
  const judge = event.as(await account('Judge'));
  const { username } = judge.person;
  await event.send({ type: 'addJudge', username });
  await event.startRound();

  const extend = { type: 'extendTable', round: 1, table: 2, ms: 120_000 };
  await judge.send(extend);
  await judge.send({ ...extend, ms: 60_000 });
  assert.equal((await judge.view()).extensions, { 2: 180_000 });
  await judge.fillResults();
  await judge.refused({ type: 'endRound' }, 'organizers-only');
  assert.is(await judge.statusOf('/desk'), 403);

  await event.send({ type: 'endRound' });
  await event.startRound();
  assert.equal((await judge.view()).extensions, {});
  await event.send({ type: 'removeJudge', username });
  assert.is(await judge.statusOf(), 404);
});

test('Judge calls queue by table, and each is taken once', async ({ tournament }) => {
  const event = await tournament({ guests: 4 });
  await event.startRound(pairs('12', '34'));
  const [one, three, four] = await Promise.all(['1', '3', '4'].map((id) => event.asGuest(id)));
  const call = { type: 'callJudge', round: 1 };
  const close = (table) => ({ type: 'closeJudgeCall', round: 1, table });
  const queue = async () => (await event.view()).judgeCalls.map(({ table }) => table);
  await one.refused(call, 'no-judge-calls');

  await event.send({ type: 'updateSettings', settings: { judgeCalls: true } });
  for (const phone of [three, one, four]) await phone.send(call);
  assert.equal(await queue(), [2, 1]);
  await one.refused(close(2), 'not-your-table');
  await event.send(close(2));
  await event.refused(close(2), 'call-is-closed');
  await one.send(close(1));
  assert.equal(await queue(), []);
});

test('an announcement stands until it is taken down', async ({ tournament }) => {
  const event = await tournament({ guests: 1 });
  const guest = await event.asGuest('1');
  await event.send({ type: 'announce', text: 'Lunch until two' });
  assert.is((await guest.view()).announcement.text, 'Lunch until two');
  await event.send({ type: 'announce', text: null });
  assert.is((await guest.view()).announcement, null);
});

test.run();
