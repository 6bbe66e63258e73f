import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { IMPORT, imported, playOut, refusedImport } from '../support/importing.ts';
import { konamiFile, tomFile, werFile } from '../support/other-programs.ts';
import { stories } from '../support/stories.ts';

const test = stories("Other programs' files");

/** By id, as "wins-losses-draws". */
const recordsOf = async (event) =>
  (await event.read('/standings'))
    .sort((a, b) => a.id - b.id)
    .map(({ wins, losses, draws }) => `${wins}-${losses}-${draws}`);
const championOf = async (event) =>
  (await event.read('/standings')).find(({ place }) => place === 1).name;
const droppedOf = async (event) =>
  (await event.view()).participants.filter(({ dropped }) => dropped).map(({ id }) => id);

// prettier-ignore
const masters = {
  category: 2,
  players: [1, 2, 3, 4, 5],
  rounds: [
    [3, [1, 1, 2], [3, 3, 4], [8, 5]],
    [3, [2, 3, 1], [10, 2, 5], [5, 4]],
    [1, [1, 1, 2], [1, 4, 3]],
    [1, [2, 1, 4], [1, 2, 3]],
  ],
};
// prettier-ignore
const werRounds = [
  [[1, 2, 1, 2, 1], [2, 3, 4, 1, 1, 1], [3, 5, null, 2, 0]],
  [[1, 2, 5, 1, 0], [1, 1, 3, 2, 0]],
  [[1, 5, 2, 2, 0]],
];

test('a TOM file keeps its flights, Divisions and Match for third place', async ({ account }) => {
  const owner = await account();
  // prettier-ignore
  const young = { category: 8, players: [6, 7, 8], rounds: [[3, [2, 6, 7], [5, 8]], [1, [1, 6, 7]]] };
  const file = tomFile([masters, young], { count: 8, dropped: [5], born: { 8: 2015 } });
  const answer = await owner.post(IMPORT, file);
  assert.equal(
    answer.tournaments.map((one) => [one.name, one.participants, one.rounds, one.status]),
    [['Spring Cup', 8, 4, 'finished']],
  );

  const event = new TestEvent(answer.id, owner);
  const placesIn = async (division) =>
    (await event.read(`/standings?division=${division}`))
      .sort((a, b) => a.place - b.place)
      .map(({ id }) => id)
      .join('');
  assert.equal(await Promise.all(['Juniors', 'Seniors', 'Masters'].map(placesIn)), [
    '8',
    '67',
    '41235',
  ]);
  assert.equal((await recordsOf(event)).slice(0, 5), ['2-0-0', '0-2-0', '0-1-1', '1-0-1', '0-2-0']);
  assert.equal(await droppedOf(event), ['5']);
  const { participants, rounds, cutSeeds, settings } = await event.view();
  assert.is(participants[2].name, 'Zoë Weiß');
  assert.equal([cutSeeds, rounds[1].matches[1].table], [[...'761432'], 12]);
  assert.equal(
    rounds.map(({ matches }) => matches.length),
    [3, 2, 3, 2],
  );
  assert.equal([settings.ruleset, settings.visibility], ['pokemon', 'private']);
  assert.not.match(JSON.stringify(await event.read('/export')), /"70\d"|02\/27/);
});

test('running flights are joined if they are in the same Round, and else kept apart', async ({
  account,
}) => {
  const owner = await account();
  const young = { category: 8, players: [6, 7, 8], rounds: [[3, [0, 6, 7], [5, 8]]] };
  const running = (count) =>
    tomFile([{ ...masters, rounds: masters.rounds.slice(0, count) }, young], {
      stage: 4,
      count: 8,
    });
  const event = await imported(owner, running(1));
  await event.endRound();
  const { matches } = await event.startRound();
  assert.equal(
    matches.map(({ seats }) => seats.filter((id) => id > 5).length),
    [0, 0, 2],
  );

  const { tournaments } = await owner.post(IMPORT, running(2));
  assert.equal(
    tournaments.map(({ name }) => name),
    ['Spring Cup (Masters)', 'Spring Cup (Juniors and Seniors)'],
  );
});

test('a TOM event whose cut mixes the ages is ranked as one', async ({ account }) => {
  const file = tomFile([{ ...masters, category: 10 }], { born: { 1: 1990 } });
  const event = await imported(await account(), file);
  assert.equal(
    [(await event.view()).settings.divisions, await championOf(event)],
    [[], "Dee O'Hara"],
  );
});

test('a running TOM event plays on, into its planned cut', async ({ account }) => {
  const rounds = [masters.rounds[0], [3, [0, 3, 1], [1, 2, 5], [5, 4]]];
  const file = tomFile([{ ...masters, rounds }], { stage: 3, count: 6 });
  const event = await imported(await account(), file);
  const { status, matches } = await event.round();
  assert.equal([status, matches[0].wins, matches[1].wins], ['running', undefined, [1, 0]]);
  await playOut(event);
  const view = await event.view();
  assert.equal([view.participants.length, view.rounds.length, view.cutSeeds.length], [5, 5, 4]);
});

test('whoever is in no flight of a TOM event that has started is left out, by name', async ({
  account,
}) => {
  const owner = await account();
  const flight = { category: 2, players: [1, 2, 3], rounds: [[2, [1, 1, 2], [5, 3]]] };
  for (const stage of [4, 5]) {
    const { id, tournaments } = await owner.post(IMPORT, tomFile([flight], { stage }));
    assert.equal(tournaments[0].playersLeftOut, ["Dee O'Hara", 'Eli Roth']);
    assert.equal(await recordsOf(new TestEvent(id, owner)), ['1-0-0', '0-1-0', '1-0-0']);
  }
  const { tournaments } = await owner.post(IMPORT, tomFile([{ ...flight, rounds: [] }]));
  assert.equal([tournaments[0].participants, tournaments[0].playersLeftOut], [5, undefined]);
});

test("each of TOM's outcomes is read, at a table and alone", async ({ account }) => {
  // prettier-ignore
  const rounds = [
    [2, [4, 1], [6, 2, 3], [9, 4, 5], [9, 1, 2]],
    [2, [4, 1, 2], [6, 3], [1, 4], [10, 5]],
    [2, [9, 1, 3], [9, 2]],
  ];
  const event = await imported(await account(), tomFile([{ ...masters, rounds }]));
  assert.equal(await recordsOf(event), ['1-1-0', '0-2-0', '0-2-0', '1-0-0', '0-1-0']);
  assert.is((await event.view()).rounds.length, 2);
});

test('the cut is seeded by the final Swiss standings, whatever happens in it', async ({
  account,
}) => {
  const owner = await account();
  // The first two end level and so do the last two, whichever way round they are listed.
  for (const [a, b, c, d] of [
    [1, 2, 3, 4],
    [2, 1, 4, 3],
  ]) {
    // prettier-ignore
    const rounds = [
      [3, [1, a, b], [1, c, d]], [3, [1, a, c], [1, b, d]], [3, [1, d, a], [1, b, c]],
      [1, [2, a, d], [1, b, c]], [1, [1, d, b]],
    ];
    const flight = { category: 2, players: [1, 2, 3, 4], rounds };
    const event = await imported(owner, tomFile([flight], { count: 4, disqualified: [a] }));
    assert.equal((await event.view()).cutSeeds, [a, b, c, d].map(String));
    assert.is((await event.standingOf(String(a))).place, 4, 'the disqualified come last');
  }
});

test("in Konami's files, a Match that the Bye wins is a loss", async ({ account }) => {
  const file = konamiFile([
    [1, 1, 2, 'Winner', 2],
    [1, 3, 4, 'Draw', 0],
    [1, 5, 0, 'Winner', 0],
    [2, 1, 0, 'Winner', 1],
    [2, 2, 3, 'Winner', 2],
    [2, 4, 5, 'DoubleLoss', 0],
    [3, 2, 1, 'Winner', 1, true],
  ]);
  const event = await imported(await account(), file);
  assert.equal(await recordsOf(event), ['1-1-0', '2-0-0', '0-1-1', '0-1-1', '0-2-0']);
  assert.equal([await droppedOf(event), await championOf(event)], [['4'], 'Ada Novak']);
  assert.is((await event.view()).settings.name, 'Duel & Dine');
});

test('an event that is all playoff is a single elimination', async ({ account }) => {
  const semifinals = [
    [1, 1, 5, 'Winner', 5, true],
    [1, 2, 3, 'Incomplete', 0, true],
  ];
  const event = await imported(await account(), konamiFile(semifinals, 'False'));
  await event.endRound(['3']);
  assert.equal((await event.startRound()).paired.sort(), ['3', '5']);
});

test('an unfinished event never finishes just by being imported', async ({ account }) => {
  const matches = [1, 2, 3].map((round) => [round, 1, round + 1, 'Winner', 1]);
  const owner = await account();
  const { id, tournaments } = await owner.post(IMPORT, konamiFile(matches, 'False'));
  assert.ok(tournaments[0].checkPlan);
  const event = new TestEvent(id, owner);
  await event.send({ type: 'updateSettings', settings: { swissRounds: 4 } });
  await event.endRound();
  assert.is((await event.startRound()).number, 4);
});

test('a WER file gives Games, Drops and the cut, and no judge', async ({ account }) => {
  const event = await imported(await account(), werFile(werRounds, { cutFrom: 3 }));
  assert.equal(await recordsOf(event), ['1-1-0', '2-0-0', '0-1-1', '0-0-1', '1-1-0']);
  assert.is((await event.standingOf('2')).tiebreakers.gw, 3 / 4);
  assert.equal([await droppedOf(event), await championOf(event)], [['4'], 'Eli Roth']);
  const { settings, status } = await event.view();
  assert.equal([settings.name, settings.format, status], ['Modern Night', 'modern', 'finished']);
});

test('a file with no pairings gives its players', async ({ account }) => {
  const owner = await account();
  for (const [file, count] of [
    [tomFile([], { stage: 1, count: 3_000 }), 3_000],
    [konamiFile([], 'False'), 4],
    [werFile([], { status: 1 }), 4],
  ]) {
    const { participants, status } = await (await imported(owner, file)).view();
    assert.equal([participants.length, status], [count, 'registration']);
    assert.ok(participants.every(({ name }) => !name.includes('&')));
  }
});

test('what cannot be imported is refused with its cause', async ({ account }) => {
  const owner = await account();
  const tom = (...rounds) => tomFile([{ ...masters, rounds }]);
  const sound = tomFile([masters]);
  const entity = '<!DOCTYPE tournament [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>';
  const broken = { category: 0, players: [6], rounds: [[3, [1, 6, 9]]] };
  for (const [file, code, cause] of [
    ['Rank,Name,Points\n1,Ada,9', 'import-standings-only', /no pairings/],
    ['<!DOCTYPE html><html><table class="standings">', 'import-standings-only', /no pairings/],
    ['Ada\nBen', 'import-unknown-format', /list of players/],
    ['<deck><card/></deck>', 'import-unknown-format', /TOM/],
    [sound.slice(0, 900), 'import-broken', /line \d+/],
    ['<a>'.repeat(50) + '</a>'.repeat(50), 'import-broken', /nested/],
    [`<event>${'<a/>'.repeat(1_000_001)}</event>`, 'import-too-large', /parts/],
    [sound.replace('<tournament', `${entity}<tournament`), 'import-entities', /entities/],
    [tomFile([], { count: 0 }), 'import-no-players', /neither/],
    [tomFile([], { count: 10_001 }), 'import-bad-value', /participants.*10000/],
    [tom([3, [1, 1, 2], [1, 3, 1]]), 'import-seated-twice', /Ada Novak is in Round 1/],
    [tom([3, [7, 1, 2]]), 'import-bad-value', /"7" is not a known outcome/],
    [tom([3, [0, 1, 2]], [3, [1, 1, 3]]), 'import-result-missing', /table 11/],
    [tom([3, [1, 1, 2]], [3], [3, [1, 1, 3]]), 'import-round-missing', /Round 2/],
    [tom([3, [1, 1, 2]], [1, [1, 1, 2]], [1, [1, 1, 3]]), 'import-impossible-cut', /Round 3/],
    [tomFile([masters, broken], { count: 6 }), 'import-unknown-player', /709/],
    [konamiFile([[1, 1, 2, 'Winner', 3]]), 'import-bad-value', /not at the table/],
    [werFile([[[1, 1, 2, 1, 1]]]), 'import-bad-value', /1-1/],
    [werFile([]).replace('<member', '<member person="2"/><member'), 'import-teams', /Team/],
  ]) {
    assert.match(await refusedImport(owner, file, code), cause);
  }
  assert.equal(await owner.get('/api/me/tournaments'), []);
});

test('accents that are stored apart from their letters are joined', async ({ account }) => {
  const file = tomFile([masters]).replace(/Spring Cup|Bremen|Novak/g, 'Cafe\u0301');
  const { settings, participants } = await (await imported(await account(), file)).view();
  assert.equal(
    [settings.name, settings.location, participants[0].name],
    ['Café', 'Café', 'Ada Café'],
  );
});

test.run();
