import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as engine from '../../engine/index.ts';
import { event, play, round } from './support/events.ts';
import { holds } from '../support/property.ts';

const {
  addParticipant,
  addRound,
  createRecord,
  drop,
  pairNextRound,
  reinstate,
  setResult,
  standings,
} = engine;

function refusal(call: () => unknown) {
  try {
    call();
  } catch (error) {
    assert.instance(error, engine.EngineError);
    return error as engine.EngineError;
  }
  throw new Error('it was not refused');
}

const said = (call: () => unknown) => `${refusal(call).name}: ${refusal(call).message}`;

test('a whole event of teams runs on the small functions, through JSON at each step', () => {
  const participants = [...'ABCDEF'].map((id) => ({ id, members: [`${id}1`, `${id}2`] }));
  let record = createRecord({ ruleset: 'mtr', seed: 'teams', swissRounds: 3, participants });
  function playOut() {
    while (!engine.isFinished(record)) {
      const pairing = pairNextRound(record);
      record = addRound(record, pairing);
      pairing.matches.forEach(({ seats }, i) => {
        const wins = seats[0] < seats[1] ? [2, 0] : [0, 2];
        record = JSON.parse(JSON.stringify(setResult(record, { table: i + 1, wins })));
      });
    }
  }
  playOut();
  record = engine.startCut(record, 4);
  playOut();
  assert.is(engine.champion(record), 'A');
  assert.equal(
    [record.rounds.length, record.cut!.rounds.length, record.participants],
    [3, 2, participants],
  );
  assert.equal(Object.keys(record.rounds[0]), ['matches', 'byes']);
});

test('a correction replaces the whole Result, and leaves the old record alone', () => {
  const record = event('A B', {
    rounds: [
      { matches: [{ seats: ['A', 'B'], table: 7, wins: [0, 0], forfeits: ['A'] }], byes: [] },
      round('A B'),
    ],
  });
  const before = structuredClone(record);
  assert.equal(setResult(record, { round: 1, table: 7, wins: [2, 1] }).rounds[0].matches, [
    { seats: ['A', 'B'], table: 7, wins: [2, 1] },
  ]);
  assert.equal(record, before);
  assert.is(
    said(() => setResult(record, { table: 7, wins: [2, 1] })),
    'InvalidArgumentError: Round 2: there is no table 7',
  );
});

test('somebody who drops and returns keeps their history, and a latecomer starts from nothing', () => {
  const start = event('A B C D', { rounds: [round('A B 2-0', 'C D 2-0')] });
  const record = addParticipant(
    reinstate(addRound(drop(start, 'A'), round('B C 2-0', 'D')), 'A'),
    'E',
  );
  assert.equal(record.participants[0], { id: 'A' });
  const rows = standings(record).map(
    ({ id, points, wins, losses }) => `${id} ${points} ${wins}-${losses}`,
  );
  assert.ok(rows.includes('A 3 1-0') && rows.includes('E 0 0-0'));
  assert.equal(pairNextRound(record).byes, ['E']);
});

test('a broken record is refused with what is wrong and where', () => {
  const broken = (...lines: string[]) =>
    said(() => standings(event('A B C D', { rounds: [round(), round(...lines)] })));
  assert.is(
    broken('A B', 'C X'),
    'UnknownParticipantError: Round 2, table 2: "X" is not among the Participants',
  );
  assert.is(broken('A B', 'A'), 'DuplicateParticipantError: Round 2: "A" is in this Round twice');
  assert.is(
    said(() => standings(event('A A'))),
    'DuplicateParticipantError: two Participants have the id "A"',
  );
  assert.is(
    said(() => standings(event(2, { tableSize: 4 }))),
    'InvalidRecordError: "tableSize" must be 2, but is 4',
  );
  assert.match(
    said(() => standings(event(2, { ruleset: 'toString' as 'mtr' }))),
    /one of mtr, mtr-melee/,
  );
  assert.match(
    said(() => standings(event(2, { cut: { seeds: ['p1', 'p1'], rounds: [] } }))),
    /seeded twice/,
  );
  assert.match(
    said(() => standings(event(20_001))),
    /at most 20000/,
  );
});

test('a Result that cannot be is refused, and so is half of one', () => {
  const withResult = (result: object) =>
    refusal(() =>
      standings(
        event('A B', { rounds: [{ matches: [{ seats: ['A', 'B'], ...result }], byes: [] }] }),
      ),
    );
  const results = [
    { wins: [2, -1] },
    { wins: [2] },
    { wins: ['2', 0] },
    { wins: [1.5, 0] },
    { wins: [1, 1], draws: -1 },
    { wins: [1, 0], scores: [-5, 0] },
    { wins: [1, 0], forfeits: ['C'] },
    { forfeits: ['A'] },
    { draws: 3 },
  ];
  for (const result of results) {
    const { code, where } = withResult(result);
    assert.equal({ code, where }, { code: 'invalid-result', where: { round: 1, table: 1 } });
  }
});

test('pairing over an unreported Round, or past the last one, is refused', () => {
  const open = event('A B C D', { rounds: [round('A B 2-0', 'C D')] });
  assert.is(
    said(() => pairNextRound(open)),
    'UnreportedRoundError: Round 1, table 2: this Match has no Result yet',
  );
  assert.is(refusal(() => engine.startCut(open, 2)).code, 'unreported-round');
  assert.is(
    refusal(() => pairNextRound(play(event(4, { swissRounds: 2 }), 2))).name,
    'TournamentFinishedError',
  );
});

test('a pairing by hand with somebody in it twice is refused by name', () => {
  const { code, where } = refusal(() =>
    engine.reviewPairing(play(event('A B C D'), 1), round('A B', 'C A')),
  );
  assert.equal(
    { code, where },
    { code: 'duplicate-participant', where: { round: 2, table: 2, participant: 'A' } },
  );
});

test('any JSON in any place of a record gives an answer or an EngineError', () => {
  const swiss = play(event(5, { swissRounds: 3, pairingOrder: 'rank', system: 'swiss' }), 2, {
    draws: 0.3,
  });
  swiss.participants[0] = { id: 'p1', dropped: false, group: 'car', members: ['a'] };
  Object.assign(swiss.rounds[0], { losses: [] });
  Object.assign(swiss.rounds[0].matches[0], { forfeits: [], table: 9 });
  const withCut = play(engine.startCut(swiss, 3), 1);
  const calls = [
    pairNextRound,
    engine.finalPlaces,
    engine.bracket,
    engine.cutMismatches,
    (record: engine.TournamentRecord) => engine.repairPairing(record, round('p1 p2', 'p3')),
    (record: engine.TournamentRecord) =>
      engine.cutOutlook(record, { id: 'p1', cut: 2, samples: 1 }),
  ];
  const junk = fc.oneof(
    fc.constantFrom(undefined, null, [], {}, 'p2', 0, -1, 1e9),
    fc.jsonValue({ maxDepth: 1 }),
  );
  holds(
    1500,
    fc.tuple(fc.boolean(), fc.array(fc.nat(), { minLength: 1, maxLength: 8 }), junk),
    ([isCut, path, value]) => {
      const root = { record: structuredClone(isCut ? withCut : swiss) };
      let [parent, key]: [Record<string, unknown>, string] = [root, 'record'];
      for (const step of path.slice(1)) {
        const child = parent[key] as Record<string, unknown>;
        const keys = typeof child === 'object' ? Object.keys(child) : [];
        if (keys.length > 0) [parent, key] = [child, keys[step % keys.length]];
      }
      parent[key] = value;
      for (const call of calls) {
        try {
          call(root.record);
        } catch (error) {
          if (!(error instanceof engine.EngineError)) throw error;
        }
      }
    },
  );
});

test.run();
