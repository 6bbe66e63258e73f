import fc from 'fast-check';
import Papa from 'papaparse';
import * as assert from 'uvu/assert';
import { IMPORT, imported, playOut, refusedImport } from '../support/importing.ts';
import { effort, seed } from '../support/property.ts';
import { stories } from '../support/stories.ts';

const test = stories('Export and import');

/** As the first release wrote it. Every later one must read it: never change it to fit. */
const version1 = () => {
  const won = (table, seats) => ({ table, seats: [...seats], result: { wins: [2, 0] } });
  const round = (stage, matches, byes = []) => ({ stage, bestOf: 3, matches, byes });
  return {
    format: 'tablecall-tournament',
    version: 1,
    status: 'open',
    seed: 'demo',
    settings: { name: 'Cup', ruleset: 'mtr', tableSize: 2, swissRounds: 2, cutSize: 4 },
    participants: [...'ABCDE'].map((name, i) => ({ id: String(i + 1), name })),
    rounds: [
      round('main', [won(1, '12'), won(2, '34')], ['5']),
      round('main', [won(1, '15'), won(2, '32')], ['4']),
      round('cut', [won(1, '14'), won(2, '35')]),
      { ...round('cut', [{ table: 1, seats: ['1', '3'] }]), running: true },
    ],
    cutSeeds: ['1', '3', '5', '4'],
    clock: { heldMs: 60_000 },
  };
};

async function assertSame(copy, event) {
  for (const under of ['/record', '/standings', '/matches.csv', '/export']) {
    assert.equal(await copy.read(under), await event.read(under), under);
  }
  const [after, before] = [await copy.view(), await event.view()];
  for (const key of ['status', 'rounds', 'cutSeeds', 'clock']) {
    assert.equal(after[key], before[key], key);
  }
}

test('a file of format version 1 plays on to its champion', async ({ account }) => {
  const event = await imported(await account(), { ...version1(), addedLater: true });
  assert.equal((await event.view()).clock, { heldMs: 60_000 });
  await event.endRound(['3']);
  const places = (await event.read('/standings')).map(({ name, place }) => place + name).sort();
  assert.equal(places.slice(0, 2), ['1C', '2A']);
  assert.is(places[4], '5B');
  assert.is((await event.view()).status, 'finished');
});

test('an event moves mid-Round, private and with Guests only', async ({ tournament, account }) => {
  const fee = { amount: 500, currency: 'EUR' };
  const settings = { visibility: 'public', signUp: true, fee, roundLengthMs: 3_000_000 };
  const event = await tournament({ ...settings, guests: 6 });
  const member = await event.asNewAccount('Member');
  await event.send({ type: 'removeParticipant', participant: '2' });
  for (const participant of '13457')
    await event.send({ type: 'setPaid', participants: [participant], paid: true });
  await event.send({ type: 'fixTable', participant: '1', table: 40 });
  await event.send({ type: 'assignOutcome', participant: '3', round: 2, outcome: 'bye' });
  await event.send({ type: 'registerDeck', participant: '4', list: '60 Island', shared: true });
  await event.startRound([[...'17'], [...'34']], ['5']);
  await member.send({ type: 'reportResult', round: 1, wins: [0, 2] });
  await (await event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [2, 1] });
  await event.send({ type: 'extendTable', round: 1, table: 40, ms: 60_000 });
  await event.send({ type: 'announce', text: 'Pizza is here' });

  const { text, headers } = await event.person.request('GET', `${event.api}/export`);
  assert.match(headers.get('content-disposition'), 'Friday-Night.tablecall.json');
  assert.not.match(text, /[\da-f]{8}-[\da-f]{4}-|key=|account/i);
  assert.not.match(text, event.person.username);

  const copy = await imported(await account('Laptop'), text);
  await assertSame(copy, event);
  const view = await copy.view();
  assert.equal([view.settings.visibility, view.settings.signUp], ['private', false]);
  assert.equal(view.extensions, { 40: 60_000 });
  assert.is(view.announcement.text, 'Pizza is here');
  assert.is(view.rounds[0].matches[1].status, 'disputed');
  assert.equal(Object.keys(await copy.read('/guest-links')), [...'134567']);
  const { unpaid, fixedTables, assigned } = await copy.read('/desk');
  assert.equal([unpaid, fixedTables], [['6'], { 1: 40 }]);
  assert.equal(assigned, [{ participant: '3', round: 2, outcome: 'bye' }]);
  assert.match(JSON.stringify(await copy.read('/decks/4')), 'Island');
  assert.is(await copy.as(event.person).statusOf(), 404);

  await copy.send({ type: 'addGuests', names: ['Late'] });
  assert.is((await copy.view()).participants.at(-1).id, '8');
  await playOut(copy);
  assert.is((await copy.view()).status, 'finished');
});

test('a Round that was taken back moves with its Results and tables', async ({ tournament }) => {
  const event = await tournament({ guests: 6, skippedTables: [1] });
  await event.startRound();
  await event.send({ type: 'setResult', round: 1, table: 3, wins: [1, 2] });
  const { matches } = await event.round();
  await event.send({ type: 'takeBackRound', results: 1 });
  await event.send({ type: 'updateSettings', settings: { skippedTables: [] } });
  const copy = await imported(event.person, await event.read('/export'));
  await assertSame(copy, event);
  await copy.send({ type: 'startRound' });
  assert.equal((await copy.round()).matches, matches);
});

test('a preview whose player has left imports, and can be repaired', async ({ tournament }) => {
  const event = await tournament({ guests: 6 });
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'removeParticipant', participant: '6' });
  const copy = await imported(event.person, await event.read('/export'));
  assert.is((await copy.preview()).stale.missing.length, 1);
  await copy.send({ type: 'repairPreview' });
  assert.is((await copy.startRound()).byes.length, 1);
});

const KINDS = [
  { swissRounds: 2, cutSize: 4 },
  { ruleset: 'pokemon', swissRounds: 3 },
  { ruleset: 'points-scored', swissRounds: 2, cutSize: 2 },
  { ruleset: 'topdeck', tableSize: 4, swissRounds: 2, cutSize: 7 },
  { ruleset: 'addendum', tableSize: 3, swissRounds: 1, cutSize: 5 },
  { system: 'round-robin', cutSize: 2 },
  { system: 'single-elimination' },
];

/** One thing that an Organizer might do next. Many are refused, which is as good. */
async function act(event, [choice, pick]) {
  const { participants, rounds, status } = await event.view();
  const participant = participants[pick % participants.length].id;
  const round = 1 + (pick % Math.max(1, rounds.length));
  const { table = 1, seats = [] } = rounds[round - 1]?.matches.at(pick % 2 ? 0 : -1) ?? {};
  const mishap = [
    { type: 'dropParticipant', participant },
    { type: 'addGuests', names: ['Late'] },
    { type: 'markNoShow', round: rounds.length, participant },
    { type: 'assignOutcome', participant, round: round + 1, outcome: pick % 2 ? 'bye' : 'loss' },
    { type: 'setResult', round, table, wins: seats.map((_, seat) => Number(seat === 1)) },
    { type: 'setResult', round, table, wins: seats.map(() => 0), forfeits: pick % 2 ? seats : [] },
    { type: 'editParticipant', participant, group: 'Car' },
    { type: 'takeBackRound' },
    { type: pick % 8 ? 'reopenTournament' : pick % 16 ? 'finishTournament' : 'cancelTournament' },
  ][choice];
  if (mishap) return event.attempt(mishap);
  if (status !== 'cancelled' && rounds.at(-1)?.status === 'running') return event.endRound();
  const preview = await event.preview();
  const starts = preview && !preview.stale;
  return event.attempt(starts ? { type: 'startRound' } : { type: 'pairRound', again: true });
}

test('at any moment of any event, a copy has the same record and plays on', async (context) => {
  const owner = await context.account();
  const acts = fc.array(fc.tuple(fc.nat(22), fc.nat(999)), { minLength: 24, maxLength: 24 });
  const evenings = fc.tuple(fc.integer({ min: 4, max: 9 }), acts);
  const samples = fc.sample(evenings, { seed, numRuns: KINDS.length * effort, unbiased: true });
  for (const [run, [guests, steps]] of samples.entries()) {
    const event = await context.tournament({ ...KINDS[run % KINDS.length], guests, owner });
    for (const [index, step] of steps.entries()) {
      await act(event, step);
      if (index % 6 !== 5) continue;
      const copy = await imported(owner, await event.read('/export'));
      await assertSame(copy, event);
      if (index === 11) await playOut(copy);
    }
  }
});

const FAULTS = [
  ['import-newer-version', /version 3/, (file) => (file.version = 3)],
  ['import-unknown-format', /no file of/, (file) => delete file.format],
  ['import-bad-value', /participants\[1\]\.name/, (file) => (file.participants[1].name = ' ')],
  ['import-bad-value', /rounds.*64/, (file) => (file.rounds = Array(65).fill(0))],
  ['import-bad-value', /participants\[1\]\.id/, (file) => file.participants.reverse()],
  [
    'import-bad-value',
    /participants\[0\]\.deck/,
    (file) => (file.participants[0].deck = { list: '', shared: false }),
  ],
  ['import-id-twice', /id 1/, (file) => (file.participants[1].id = '1')],
  ['import-unknown-player', /Round 2.* 77/, (file) => file.rounds[1].byes.push('77')],
  ['import-seated-twice', /^A is in Round 2/, (file) => (file.rounds[1].losses = ['1'])],
  ['import-table-twice', /table 1/, (file) => (file.rounds[0].matches[1].table = 1)],
  [
    'import-impossible-match',
    /Round 1, table 2/,
    (file) => (file.rounds[0].matches[1].result.wins = [2, 2]),
  ],
  [
    'import-impossible-match',
    /Round 3, table 1/,
    (file) => (file.rounds[2].matches[0].result.wins = [1, 1]),
  ],
  ['import-result-missing', /Round 1/, (file) => delete file.rounds[0].matches[0].result],
  ['import-round-misplaced', /Round 1/, (file) => (file.rounds[0].running = true)],
  ['import-round-misplaced', /Round 2/, (file) => (file.settings.swissRounds = 1)],
  ['import-round-misplaced', /Round 4/, (file) => (file.status = 'finished')],
  ['import-impossible-cut', /Round 3/, (file) => (file.cutSeeds[3] = '1')],
  ['import-impossible-cut', /Round 3/, (file) => (file.settings.cutSize = 2)],
  ['import-impossible-cut', /Round 4/, (file) => (file.rounds[3].matches[0].seats[1] = '4')],
  ['import-impossible-cut', /Round 4/, (file) => (file.rounds[3].matches[0].seats[1] = '2')],
  ['ruleset-table-size', /mtr/, (file) => (file.settings.tableSize = 4)],
];

test('a faulty file is refused with its cause, and creates nothing', async (context) => {
  const owner = await context.account();
  for (const [code, cause, spoil] of FAULTS) {
    const file = version1();
    spoil(file);
    assert.match(await refusedImport(owner, file, code), cause);
  }
  await refusedImport(owner, '', 'import-empty');
  await refusedImport(owner, JSON.stringify(version1()).slice(0, -9), 'import-broken');
  await refusedImport(owner, Buffer.from([0x50, 0x4b, 3, 4, 0xff]), 'import-not-utf8');
  await refusedImport(owner, Buffer.alloc(20 * 1024 * 1024 + 1, ' '), 'import-too-large');
  await refusedImport(owner, `{"a":${'['.repeat(5_000_001)}`, 'import-too-large');
  await refusedImport(context.stranger(), version1(), 'sign-in-needed');
  assert.equal(await owner.get('/api/me/tournaments'), []);
});

test("an export may be larger than other programs' files, and is checked alike", async (context) => {
  const event = await context.tournament({ guests: 120 });
  for (let participant = 1; participant <= 120; participant++) {
    await event.send({ type: 'registerDeck', participant: `${participant}`, list: '60 Island' });
  }
  await event.playRound();
  const file = await event.read('/export');
  const large = (value) => JSON.stringify(value) + ' '.repeat(21 * 1024 * 1024);
  assert.equal(await (await imported(event.person, large(file))).read('/export'), file);
  await refusedImport(event.person, large({ ...file, version: 99 }), 'import-newer-version');
});

/** Every place in a file, as the object that holds it and its key. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' ? placesIn(value) : []),
  ]);

test('a file changed at random is refused, or plays to its end', async ({ account }) => {
  const owner = await account();
  const values = [undefined, null, 0, 1, 2, '1', '2', '5', [], {}, true, 'cut', 'main'];
  const changes = fc.tuple(fc.nat(), fc.nat(999), fc.constantFrom(...values));
  const numRuns = 150 * effort;
  let played = 0;
  for (const [variety, at, value] of fc.sample(changes, { seed, numRuns, unbiased: true })) {
    const file = version1();
    file.settings.system = ['swiss', 'swiss', 'round-robin'][variety % 3];
    if (variety % 5 === 0) {
      Object.assign(file, { rounds: file.rounds.slice(2), cutSeeds: undefined });
      Object.assign(file.settings, { system: 'single-elimination', cutSize: 0 });
      for (const round of file.rounds) round.stage = 'main';
    }
    if (variety % 2) file.preview = { tables: [file.rounds.pop().matches[0].seats], byes: [] };
    const places = placesIn(file);
    const [holder, key] = places[at % places.length];
    if (value === undefined && Array.isArray(holder)) holder.splice(Number(key), 1);
    else holder[key] = value;

    const { status, body } = await owner.request('POST', IMPORT, file);
    assert.ok(status < 500, JSON.stringify(file));
    if (status !== 201) continue;
    await playOut(await imported(owner, await owner.get(`/api/tournaments/${body.id}/export`)));
    played++;
  }
  assert.ok(played > 5 && played < numRuns / 2, `${played} imported`);
});

test('Matches as CSV hold each figure apart, and no formula', async ({ tournament }) => {
  const event = await tournament({ guests: ['=1+1', 'Zoë "Z", Weiß', '@C', 'D', 'E', 'F', 'G'] });
  await event.startRound([[...'12'], [...'34'], [...'56']], ['7']);
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [1, 2], draws: 1 });
  await event.send({ type: 'setResult', round: 1, table: 2, wins: [0, 0], forfeits: [...'34'] });
  const { data } = Papa.parse(await event.read('/matches.csv'), { skipEmptyLines: true });
  assert.equal(
    data.map((row) => row.join('|')),
    [
      'round|stage|table|player1|player2|result|winner|wins1|wins2|draws|forfeits|status',
      `1|swiss|1|'=1+1|Zoë "Z", Weiß|win|Zoë "Z", Weiß|1|2|1||final`,
      "1|swiss|2|'@C|D|all lose||0|0|0|'@C / D|final",
      '1|swiss|3|E|F|open||||||',
      '1|swiss||G||bye||||||',
    ],
  );
});

test.run();
