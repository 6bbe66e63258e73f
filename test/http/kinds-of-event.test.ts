import * as assert from 'uvu/assert';
import { rulesetIds, rulesets, standings } from '../../engine/index.ts';
import { stories } from '../support/stories.ts';

const test = stories('Kinds of event');
const layout = ({ matches, byes }) =>
  `${matches.map(({ seats }) => seats.length).join('')}+${byes.length}`;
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

test('an uneven field is seated as its Ruleset says', async ({ tournament }) => {
  const round = async (ruleset) =>
    (await tournament({ ruleset, tableSize: 4, guests: 10 })).startRound();
  assert.is(layout(await round('topdeck')), '44+2');
  assert.is(layout(await round('addendum')), '433+0');
});

test('pods meet new people, and the late Seats go first next', async ({ tournament }) => {
  const event = await tournament({ ...COMMANDER, guests: 16 });
  const first = await event.playRound();
  const earlier = (id) => first.matches.find(({ seats }) => seats.includes(id));
  for (const { seats } of (await event.startRound()).matches) {
    assert.is(new Set(seats.map(earlier)).size, 4);
    const before = seats.map((id) => earlier(id).seats.indexOf(id));
    assert.equal(before, before.toSorted().reverse());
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

test('the final sits by seed and plays on without a leaver', async ({ tournament }) => {
  const event = await tournament({ ...COMMANDER, guests: 8, swissRounds: 1, cutSize: 4 });
  await event.playRound();
  const seeds = (await event.read('/standings')).slice(0, 4).map(({ id }) => id);
  assert.equal((await event.startRound()).paired, seeds);

  await event.send({ type: 'dropParticipant', participant: seeds[0] });
  await event.refused({ type: 'endRound' }, 'results-missing');
  const third = await event.asGuest(seeds[2]);
  await third.send({ type: 'reportResult', round: 2, wins: [0, 0, 0, 0] });
  await event.send({ type: 'endRound' });
  assert.is((await event.standingOf(seeds[1])).place, 1, 'the best seed among those who drew');
});

test('points scored break ties in a wargame', async ({ tournament }) => {
  const event = await tournament({ ruleset: 'points-scored', guests: 4 });
  const { matches } = await event.startRound();
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [1, 0], scores: [60, 55] });
  await event.send({ type: 'setResult', round: 1, table: 2, wins: [1, 0], scores: [90, 10] });
  assert.is((await event.read('/standings'))[0].id, matches[1].seats[0]);
});

test('in a round robin all meet once, and a leaver forfeits the rest', async ({ tournament }) => {
  const event = await tournament({ system: 'round-robin', guests: 4 });
  await event.playRound(['1']);
  await event.refused({ type: 'addGuests', names: ['Late'] }, 'field-is-fixed');
  await event.send({ type: 'dropParticipant', participant: '1' });
  await event.playToTheEnd();

  const matches = (await event.view()).rounds.flatMap((round) => round.matches);
  assert.is(new Set(matches.map(({ seats }) => seats.toSorted().join())).size, 6);
  const { wins, losses } = await event.standingOf('1');
  assert.equal([wins, losses], [1, 2]);
});

test('single elimination gives the top seeds Byes and needs winners', async ({ tournament }) => {
  const event = await tournament({ system: 'single-elimination', guests: 6 });
  assert.equal((await event.startRound()).byes, ['1', '2']);
  await event.refused({ type: 'setResult', round: 1, table: 1, wins: [1, 1] }, 'winner-needed');
  await event.endRound(['6']);
  await event.playRound(['6']);
  await event.playRound(['6']);
  assert.equal([(await event.view()).status, (await event.standingOf('6')).place], ['finished', 1]);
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

test('a Round played on paper is typed in, and the event goes on live', async ({ tournament }) => {
  const event = await tournament({ guests: 4 });
  await event.send({ type: 'pairRound' });
  const matches = [
    { seats: ['1', '2'], wins: [2, 0] },
    { seats: ['3', '4'], wins: [2, 1] },
  ];
  await event.send({ type: 'enterRound', matches, byes: [] });
  assert.equal((await event.startRound()).matches[0].seats.sort(), ['1', '3']);
});

test.run();
