import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';
import { pairs } from '../support/tables.ts';

const test = stories('The event floor');
const assign = (participant, round, outcome) => ({
  type: 'assignOutcome',
  participant,
  round,
  outcome,
});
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

test('a pod plays on without its no-show', async ({ tournament }) => {
  const event = await tournament({ ruleset: 'topdeck', tableSize: 4, guests: 4 });
  await event.startRound(pairs('1234'));
  await event.send(noShow('2'));
  assert.equal((await event.round()).matches, [
    { id: 1, table: 1, seats: ['1', '3', '4'], vacancies: [{ participant: '2', seat: 1 }] },
  ]);
  assert.is(await recordOf(event, '2'), '0-1');
});

test('a no-show does not overwrite a reported Result', async ({ tournament }) => {
  const event = await tournament({ guests: 2 });
  await event.startRound();
  await event.fillResults();
  await event.refused(noShow('1'), 'table-is-reported');
});

test('Byes awarded in advance leave the others to be paired', async ({ tournament }) => {
  for (const [awarded, matches, byes] of [
    [['1'], 2, 1],
    [['1', '2', '3', '4'], 0, 5],
  ]) {
    const event = await tournament({ guests: 5 });
    for (const id of awarded) await event.send(assign(id, 1, 'bye'));
    const round = await event.startRound();
    assert.equal([round.matches.length, round.byes.length], [matches, byes]);
    assert.is(await recordOf(event, '1'), '1-0');

    await event.send({ type: 'takeBackRound' });
    assert.equal(await event.startRound(), round, 'also after taking the Round back');
  }
});

test('a latecomer is given losses, in a Round gone or to come', async ({ tournament }) => {
  const event = await tournament({ guests: 4, swissRounds: 3 });
  await event.playRound();
  await event.send({ type: 'addGuests', names: ['Late'] });
  await event.send(assign('5', 1, 'loss'));
  await event.send(assign('5', 2, 'loss'));
  assert.is(await recordOf(event, '5'), '0-1');
  assert.equal((await event.startRound()).losses, ['5']);

  await event.send(assign('5', 1, null));
  assert.is(await recordOf(event, '5'), '0-1');
  await event.refused(assign('1', 1, 'bye'), 'has-match');
  await event.refused(assign('5', 4, 'bye'), 'swiss-only');
});

test('fixed, skipped and first tables change numbers, never opponents', async ({ tournament }) => {
  const event = await tournament({ guests: 8, firstTable: 3, skippedTables: [4] });
  const fix = (participant, table) => ({ type: 'fixTable', participant, table });
  for (const command of [fix('1', 9), fix('2', 12), fix('8', 3)]) await event.send(command);
  await event.refused(fix('3', 9), 'table-is-fixed');

  const { matches } = await event.startRound(pairs('12', '34', '56', '78'));
  const spelled = matches.map(({ table, seats }) => `${table}:${seats.join('')}`);
  assert.equal(spelled, ['3:78', '5:34', '6:56', '9:12']);
  await event.send({ type: 'setResult', round: 1, table: 9, wins: [0, 2] });
  assert.is(await recordOf(event, '2'), '1-0');
  assert.is((await event.read('/record')).rounds[0].matches[3].table, 9);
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
