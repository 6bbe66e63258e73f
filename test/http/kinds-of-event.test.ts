import * as assert from 'uvu/assert';
import { rulesetIds, rulesets, standings } from '../../engine/index.ts';
import { stories } from '../support/stories.ts';

const test = stories('Kinds of event');
const COMMANDER = { ruleset: 'topdeck', tableSize: 4 };

test('every Ruleset and Table size plays to a champion', async ({ tournament }) => {
  for (const ruleset of rulesetIds) {
    for (const tableSize of rulesets[ruleset].tableSizes) {
      const cutSize = tableSize === 2 ? 4 : tableSize;
      const event = await tournament({ ruleset, tableSize, cutSize, swissRounds: 2, guests: 11 });
      await event.playToTheEnd();

      const served = await event.read('/standings');
      const computed = standings(await event.read('/record'));
      assert.equal(
        served,
        computed.map((row, i) => ({ ...row, name: `P${row.id}`, place: served[i].place })),
      );
      assert.is(served.find(({ place }) => place === 1).id, (await event.round()).paired[0]);
    }
  }
});

test('one report of a winner or a draw settles a pod', async ({ tournament }) => {
  const event = await tournament({ ...COMMANDER, guests: 4 });
  await event.startRound([['1', '2', '3', '4']]);
  const player = await event.asGuest('2');
  const report = (wins) => ({ type: 'reportResult', round: 1, wins });
  await player.refused(report([1, 1, 0, 0]), 'impossible-score');
  await player.send(report([0, 0, 0, 0]));
  assert.is((await event.standingOf('3')).points, 1);
  await player.send(report([0, 0, 1, 0]));
  assert.is((await event.standingOf('3')).points, 5);
  await event.send({ type: 'endRound' });
});

test('a paper event is entered afterwards, with any pairing and no clock', async (context) => {
  const event = await context.tournament({
    mode: 'afterwards',
    startsAt: '2020-02-01T10:00:00Z',
    roundLengthMs: 60_000,
    swissRounds: 3,
    guests: 4,
  });
  const enter = (byes, ...matches) => ({ type: 'enterRound', matches, byes });
  const match = { seats: ['1', '2'], wins: [2, 1] };
  await event.refused(enter(['1'], match), 'seated-twice');
  await event.refused(enter([], { ...match, wins: [3, 0] }), 'impossible-score');
  await event.send(enter(['3'], match));
  await event.send(enter(['3', '4'], match));
  assert.is((await event.standingOf('3')).points, 6);

  await event.startRound();
  assert.is((await event.view()).clock, null);
});

test.run();
