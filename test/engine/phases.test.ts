import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  addParticipant,
  brackets,
  champion,
  cutSeeds,
  draftPodSizes,
  drop,
  entrantsOf,
  explainStanding,
  finalPlaces,
  isFinished,
  openingOf,
  openPhase,
  pairNextRound,
  repairPairing,
  standings,
  startCut,
} from '../../engine/index.ts';
import { event, everybodyIn, play, round, tablesOf } from './support/events.ts';

const idsOf = (rows) => rows.map(({ id }) => id);
const swiss = (rounds, more = {}) => ({ system: 'swiss', rounds, ...more });
const top = (size, more = {}) => ({ system: 'single-elimination', entry: { top: size }, ...more });
const playPhase = (record, habits = {}) => play(openPhase(record), Infinity, habits);

function inDivisions(sizes, phases, settings = {}) {
  const participants = Object.entries(sizes).flatMap(([division, size]) =>
    Array.from({ length: size }, (_, i) => ({ id: `${division}${i + 1}`, division })),
  );
  return event(0, { participants, divisions: Object.keys(sizes), phases, ...settings });
}

test('somebody who has been in no Round enters no cut and gets no final place', () => {
  const record = event('A B C', { rounds: [round('A B 2-0')] });
  record.participants[2].absent = true;
  assert.equal(cutSeeds(record, 4), ['A', 'B']);
  assert.equal(idsOf(finalPlaces(record)), ['A', 'B']);
  assert.is(standings(record).length, 3);
});

test('a rule of entry takes the top, the top and its ties, or all with enough points', () => {
  const record = event('A B C D E F', { rounds: [round('A B 2-0', 'C D 2-1', 'E F 1-1')] });
  assert.equal(entrantsOf(record, { top: 1 }), ['A']);
  assert.equal(entrantsOf(record, { top: 1, ties: true }), ['A', 'C']);
  assert.equal(entrantsOf(record, { points: 1 }).sort(), ['A', 'C', 'E', 'F']);
  assert.equal(entrantsOf(record, { top: 1 }, { absent: ['A'] }), ['C']);
  assert.equal(entrantsOf(record, { points: 4 }), []);
});

test('who misses Day 2 keeps the figures of Day 1, and ranks below all who play it', () => {
  const dayOne = playPhase(event(40, { phases: [swiss(4), swiss(3, { entry: { points: 9 } })] }));
  const before = new Map(standings(dayOne).map((row) => [row.id, row]));
  const opened = openPhase(dayOne);
  const [stayedHome, ...playing] = opened.phases[1].opening.entrants;
  const record = play(drop(opened, stayedHome), Infinity);
  assert.is(record.rounds.length, 7);
  assert.equal(everybodyIn(record.rounds[4]).sort(), playing.toSorted());

  const rows = standings(record);
  assert.equal(idsOf(rows.slice(0, playing.length)).sort(), playing.toSorted());
  assert.is(rows[playing.length].id, stayedHome);
  for (const { id, tiebreakers } of rows.slice(playing.length))
    assert.equal(tiebreakers, before.get(id).tiebreakers);
  const { above, tiebreakers } = explainStanding(record, stayedHome);
  assert.equal(
    [above.by, tiebreakers[0].figure],
    ['phase', before.get(stayedHome).tiebreakers.omw],
  );
  assert.equal(cutSeeds(record, 64).sort(), playing.toSorted());
});

test('drafters are split into the usual pods', () => {
  assert.equal(
    [5, 11, 12, 15, 17, 19, 21, 22, 24, 25, 33, 40].map((size) => draftPodSizes(size).join('+')),
    '5 11 6+6 8+7 8+9 10+9 10+11 8+8+6 8+8+8 8+8+9 8+8+8+9 8+8+8+8+8'.split(' '),
  );
});

test('a draft opens across the table and stays inside its pods, each odd one with its Bye', () => {
  const record = openPhase(event(25, { phases: [swiss(3, { pools: 'draft' })] }));
  const { pools } = record.phases[0].opening;
  const first = pairNextRound(record);
  assert.equal(
    tablesOf(first).slice(0, 4),
    [0, 1, 2, 3].map((seat) => `${pools[0][seat]} ${pools[0][seat + 4]}`),
  );
  assert.equal(first.byes, [pools[2][8]]);
  const podOf = (id) => pools.findIndex((pod) => pod.includes(id));
  const played = play(drop(play(record, 1), pools[0][0]), Infinity);
  for (const { matches, byes } of played.rounds.slice(1)) {
    assert.ok(matches.every(({ seats: [a, b] }) => podOf(a) === podOf(b)));
    assert.equal(byes.map(podOf), [0, 2]);
  }
});

test('a casual draft pairs across its pods, with one Bye at most', () => {
  const plan = { phases: [swiss(3, { pools: 'draft', acrossPools: true })] };
  const record = play(openPhase(event(14, plan), { podSizes: [7, 7] }), Infinity);
  assert.equal(
    record.rounds.map(({ byes }) => byes),
    [[], [], []],
  );
});

test('a latecomer joins the pod where they spare a Bye, and stays in it', () => {
  const record = addParticipant(
    play(openPhase(event(15, { phases: [swiss(3, { pools: 'draft' })] })), 1),
    'late',
  );
  const odd = record.phases[0].opening.pools[1];
  for (const { matches, byes } of play(record, Infinity).rounds.slice(1)) {
    const { seats } = matches.find((match) => match.seats.includes('late'));
    assert.equal([byes, seats.some((id) => odd.includes(id))], [[], true]);
  }
});

test('a repair stays inside the Pool', () => {
  const record = play(openPhase(event(16, { phases: [swiss(3, { pools: 'draft' })] })), 1);
  const [[a], [b]] = record.phases[0].opening.pools;
  const repaired = repairPairing(drop(drop(record, a), b), pairNextRound(record));
  assert.equal([repaired.matches.length, repaired.byes.length], [6, 2]);
});

test('a later draft fills its pods by rank, and Constructed remembers only its own Matches', () => {
  const [draft, modern] = [swiss(3, { pools: 'draft' }), swiss(2, { format: 'Modern' })];
  let record = playPhase(playPhase(event(16, { phases: [draft, modern, draft, modern] })));
  const best = idsOf(standings(record)).slice(0, 8);
  assert.equal(openingOf(record, 2).pools[0].toSorted(), best.sort());
  record = playPhase(playPhase(record));
  const meetings = [3, 4, 8, 9].flatMap((r) =>
    record.rounds[r].matches.map(({ seats }) => seats.toSorted().join()),
  );
  assert.is(new Set(meetings).size, 32);

  const two = () => event('A B', { phases: [swiss(1), swiss(1, { format: 'Modern' }), swiss(1)] });
  const rematches = (played) => pairNextRound(openPhase(played)).notes.map(({ kind }) => kind);
  assert.not(rematches(playPhase(two())).includes('rematch'));
  assert.ok(rematches(playPhase(playPhase(two()))).includes('rematch'));
});

test('a Top 8 draft seats its own bracket, and the better seed still plays first', () => {
  const record = openPhase(
    playPhase(event(12, { phases: [swiss(3), top(8, { pools: 'draft' })] })),
  );
  const [seats] = record.phases[1].opening.pools;
  const bySeed = (...at) => record.cut.seeds.filter((id) => at.includes(seats.indexOf(id) + 1));
  assert.equal(
    pairNextRound(record).matches.map((match) => match.seats),
    [bySeed(1, 5), bySeed(3, 7), bySeed(2, 6), bySeed(4, 8)],
  );
});

test('small Divisions share a flight', () => {
  const flights = (J, S, M) =>
    openingOf(inDivisions({ J, S, M }, [swiss(3, { pools: 'flights' })]), 0)
      .pools.map((ids) => [...new Set(ids.map((id) => id[0]))].join(''))
      .join(' ');
  assert.equal(
    [flights(6, 6, 6), flights(2, 4, 6), flights(6, 2, 9), flights(6, 7, 1), flights(0, 0, 3)],
    ['J S M', 'JS M', 'J SM', 'J SM', 'M'],
  );
  assert.equal([flights(6, 2, 3), flights(3, 4, 5), flights(1, 1, 20)], ['JSM', 'JSM', 'JSM']);
});

test('each Division has its own Rounds, standings, cut and champion', () => {
  const phases = [
    swiss(5, { pools: 'flights' }),
    top(8, { entry: { top: 8, byAttendance: true } }),
  ];
  const swissOver = playPhase(inDivisions({ J: 6, S: 10, M: 24 }, phases, { ruleset: 'pokemon' }));
  assert.equal(
    swissOver.rounds.map(({ matches }) => matches.length),
    [20, 20, 20, 17, 12],
  );
  const record = playPhase(swissOver);
  assert.equal(
    record.cut.rounds.map(({ matches }) => matches.length),
    [6, 3, 1],
  );
  assert.equal(
    brackets(record).map(({ division }) => division),
    ['S', 'M'],
  );
  for (const division of ['S', 'M']) {
    const [first] = finalPlaces(record, { division });
    assert.equal([first.id, first.rank], [champion(record, { division }), 1]);
  }
  assert.equal(finalPlaces(record, { division: 'J' }), standings(record, { division: 'J' }));
  assert.is(explainStanding(record, standings(record, { division: 'J' })[2].id).rank, 3);
});

/** In each group the earlier in the list wins, and ids name the group and the place in it. */
function afterGroups(groups, size, cut) {
  const phases = [{ system: 'round-robin', pools: { groups } }, top(cut)];
  const record = openPhase(event(size, { phases }));
  while (!isFinished(record)) {
    const { matches, byes } = pairNextRound(record);
    const won = ([a, b]) => (Number(a.slice(1)) < Number(b.slice(1)) ? [2, 0] : [0, 2]);
    record.rounds.push({
      matches: matches.map(({ seats }) => ({ seats, wins: won(seats) })),
      byes,
    });
  }
  const { pools } = record.phases[0].opening;
  const label = (id) =>
    pools.flatMap((ids, g) => (ids.includes(id) ? `${'ABCDEFGH'[g]}${ids.indexOf(id) + 1}` : []));
  const { matches } = pairNextRound(openPhase(record));
  return { pools, opening: matches.map(({ seats }) => seats.flatMap(label).join('v')) };
}

test('groups are dealt as a snake, and their bracket opens without group-mates', () => {
  assert.equal(afterGroups(4, 16, 8).pools[1], ['p2', 'p7', 'p10', 'p15']);
  assert.equal(afterGroups(4, 16, 8).opening, ['A1vB2', 'D1vC2', 'B1vA2', 'C1vD2']);
  assert.equal(afterGroups(2, 10, 8).opening, ['A1vB4', 'B2vA3', 'B1vA4', 'A2vB3']);
  for (let groups = 2; groups <= 7; groups++) {
    for (let cut = groups; cut <= 3 * groups; cut++) {
      const { opening } = afterGroups(groups, 4 * groups + 1, cut);
      assert.not(
        opening.some((match) => match[0] === match[3]),
        `${groups} groups, Top ${cut}: ${opening}`,
      );
    }
  }
});

test('whoever has had a Bye does not get that of the last Seat in a later draft', () => {
  const draft = swiss(1, { pools: 'draft' });
  for (const seed of ['1', '2', '3', '4', '5', '6']) {
    const record = playPhase(
      playPhase(playPhase(event(3, { seed, phases: [draft, draft, draft] }))),
    );
    assert.equal(record.rounds.flatMap(({ byes }) => byes).sort(), ['p1', 'p2', 'p3']);
  }
});

test("a small flight's last Round goes by rank", () => {
  const start = inDivisions({ J: 8, M: 24 }, [swiss(5, { pools: 'flights' })]);
  const record = play(openPhase(start), 2);
  const juniors = (seed) => tablesOf(pairNextRound(record, { seed })).slice(0, 4);
  for (const seed of ['2', '3', '4', '5']) assert.equal(juniors(seed), juniors('1'));
});

test('a Phase that has no Round yet opens afresh, from the Phase before it', () => {
  const phases = [swiss(2), swiss(1, { entry: { top: 4 } }), top(8)];
  const dayTwo = openPhase(playPhase(event(12, { phases })));
  const [leaver, ...others] = dayTwo.phases[1].opening.entrants;
  const again = openPhase(drop(dayTwo, leaver));
  assert.equal([again.cut, again.phases[1].opening.entrants.slice(0, 3)], [undefined, others]);
  assert.is(again.phases[1].opening.entrants.length, 4);

  const cut = openPhase(play(dayTwo, 1));
  assert.equal([openPhase(cut).cut.seeds, cutSeeds(cut, 8)], [cut.cut.seeds, cut.cut.seeds]);
  assert.is(cut.cut.seeds.length, 4);
});

test('a cut that is started by its size still gives each Division its bracket', () => {
  const record = startCut(play(inDivisions({ J: 5, M: 7 }, undefined, { swissRounds: 2 }), 2), 4);
  assert.equal(
    brackets(record).map(({ division, rounds }) => [division, rounds.length]),
    [
      ['J', 2],
      ['M', 2],
    ],
  );
});

test('head-to-head parts two of one group, however many of other groups are level with them', () => {
  const rounds = [
    round('A B 2-0', 'C D 2-0', 'E F 2-0', 'G H 2-0'),
    round('A C 2-0', 'B D 2-0', 'E G 2-0', 'F H 2-0'),
    round('D A 2-0', 'B C 2-0', 'H E 2-0', 'F G 2-0'),
  ];
  const opening = { after: 0, pools: [[...'ABCD'], [...'EFGH']] };
  const phases = [{ system: 'round-robin', pools: { groups: 2 }, opening }, top(2)];
  for (const seed of ['1', '2', '3', '4', '5', '6'])
    assert.equal(cutSeeds(event('A B C D E F G H', { seed, phases, rounds }), 2), ['A', 'E']);
});

test('Pools that were never made, and pods that do not hold the drafters, are refused', () => {
  const record = event(14, { phases: [swiss(3, { pools: 'draft' })] });
  assert.throws(() => pairNextRound(record), /"openPhase" must make first/);
  assert.throws(() => openPhase(record, { podSizes: [8, 8] }), /add up to 14 drafters/);
});

test('Phases that cannot be played are refused by name', () => {
  const refusal = (phases) => {
    try {
      standings(event('A B', { phases }));
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
  };
  assert.match(refusal([]), '"phases" must be a list of 1 to 32');
  assert.match(refusal([top(2, { pools: { groups: 2 } })]), 'cannot be played in groups');
  assert.match(refusal([top(2), swiss(1)]), 'Phase 2 follows an elimination');
  assert.match(refusal([swiss(1, { entry: {} })]), 'Phase 1 needs "top" or "points"');
  assert.match(refusal([swiss(1), swiss(1, { opening: { after: 1 } })]), 'Phase 2 opens before');
  assert.match(
    refusal([swiss(1, { opening: { after: 0, pools: [['A'], ['A']] } })]),
    'DuplicateParticipantError: "A" is in two Pools',
  );
});

test.run();
