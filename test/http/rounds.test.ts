import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Rounds');
const meetings = ({ matches }) => matches.map(({ seats }) => seats.toSorted().join());

test('a preview is for Organizers alone, its Bye included', async ({ tournament }) => {
  const event = await tournament({ guests: 3 });
  const guest = await event.asGuest('1');
  await event.send({ type: 'pairRound' });

  assert.is((await event.preview()).byes.length, 1);
  assert.equal((await guest.view()).rounds, []);
  assert.equal((await guest.read('/record')).rounds, []);
  assert.ok((await guest.read('/standings')).every(({ points }) => points === 0));
  assert.is(await guest.statusOf('/desk'), 401);
  await guest.refused({ type: 'reportResult', round: 1, wins: [2, 0] }, 'round-not-current');
});

test('Round 1 is drawn afresh each time', async ({ tournament }) => {
  const event = await tournament({ guests: 32 });
  await event.send({ type: 'pairRound' });
  const first = meetings(await event.preview());
  await event.send({ type: 'pairRound', again: true });
  assert.not.equal(meetings(await event.preview()).sort(), first.sort());
});

test('two Organizers at once make one preview and one start', async ({ tournament }) => {
  const event = await tournament({ guests: 8 });
  for (const type of ['pairRound', 'startRound']) {
    const answers = await Promise.all([event.attempt({ type }), event.attempt({ type })]);
    assert.equal(answers.map(({ status }) => status).sort(), [200, 409]);
  }
  assert.is((await event.view()).rounds.length, 1);
});

test('starting a Round starts the clock, unless it is held', async ({ tournament }) => {
  const length = 50 * 60_000;
  const event = await tournament({ guests: 4, roundLengthMs: length });
  const before = Date.now();
  await event.startRound();
  const { endsAt } = (await event.view()).clock;
  assert.ok(endsAt >= before + length && endsAt <= Date.now() + length);

  await event.endRound();
  assert.is((await event.view()).clock, null);
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'startRound', holdClock: true });
  await event.send({ type: 'addTime', ms: 60_000 });
  assert.equal((await event.view()).clock, { heldMs: length + 60_000 });
  await event.send({ type: 'startClock' });
  assert.ok((await event.view()).clock.endsAt > endsAt + 60_000);
});

test('a Round ends when the Organizer says so, with every Result in', async ({ tournament }) => {
  const event = await tournament({ guests: 6 });
  await event.startRound();
  await event.send({ type: 'setResult', round: 1, table: 2, wins: [2, 1] });
  assert.match((await event.refused({ type: 'endRound' }, 'results-missing')).message, '1, 3');
  await event.refused({ type: 'pairRound' }, 'round-is-running');

  await event.fillResults();
  assert.is((await event.round()).status, 'running');
  await event.send({ type: 'endRound', round: 1, pairNext: true });
  assert.is((await event.preview()).round, 2);
});

test.run();
