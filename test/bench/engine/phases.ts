import type { Phase, TournamentRecord } from '../../../engine/index.ts';
import { event, play } from '../../engine/support/events.ts';
import { report, rounded, verdict } from '../measuring.ts';
import { engine, onFreshRecord, race } from './measure.ts';

const swiss = (rounds: number, more: Partial<Phase> = {}): Phase => ({
  system: 'swiss',
  rounds,
  ...more,
});

const playPhase = (record: TournamentRecord, rounds: number, draws = 0.08) =>
  play(engine.openPhase(record), rounds, { draws }, engine.pairNextRound);

const after = (rounds: number, size: number, phases: Phase[], settings = {}) =>
  playPhase(event(size, { phases, ...settings }), rounds);

const draft = swiss(3, { pools: 'draft' });

export function drafts() {
  const rows = [0, 1, 2].map((rounds) => {
    const records = [draft, swiss(3)].map((phase) => after(rounds, 10_000, [phase]));
    const [pods, plain] = race(
      records.map((record) => onFreshRecord(record, engine.pairNextRound)),
      { turns: 7, sliceMs: 200 },
    );
    const row = {
      'in pods, ms': rounded(pods),
      'plain Swiss, ms': rounded(plain),
      ratio: rounded(pods / plain),
      goal: `2: ${verdict(pods <= 2 * plain)}`,
    };
    return [`Round ${rounds + 1}`, row];
  });
  report('Pairing 10,000 players in draft pods of eight, with 8% draws.', Object.fromEntries(rows));
}

type Task = (size: number) => [TournamentRecord, (record: TournamentRecord) => unknown];

function inDivisions(size: number, phases: Phase[]) {
  const divisions = ['Juniors', 'Seniors', 'Masters'];
  const record = event(size, { ruleset: 'pokemon', phases, divisions });
  record.participants.forEach((one, i) => (one.division = divisions[Math.min(2, i % 7)]));
  return record;
}

const inGroups = (size: number, groups: number, rounds: number) =>
  after(rounds, size, [
    { system: 'round-robin', pools: { groups } },
    { system: 'single-elimination', entry: { top: size / 2 } },
  ]);

const double = (size: number, rounds: number) =>
  playPhase(event(size, { system: 'double-elimination' }), rounds, 0);

const dayTwo = (size: number) =>
  playPhase(after(6, size, [swiss(6), swiss(4, { entry: { points: 12 } })]), 3);

/** One in a hundred has dropped since the Round was paired. */
function repair(record: TournamentRecord): ReturnType<Task> {
  const stale = engine.pairNextRound(record);
  record.participants.forEach((one, i) => (one.dropped = i % 100 === 0));
  return [record, (fresh) => engine.repairPairing(fresh, stale, { keepPointsClose: true })];
}

const tasks: Record<string, Task> = {
  'Open a second draft': (size) => [after(3, size, [draft, draft]), engine.openPhase],
  'Pair its Round 2': (size) => [
    playPhase(after(3, size, [draft, draft]), 1),
    engine.pairNextRound,
  ],
  'Pair a Commander draft, Round 2': (size) => [
    after(1, size, [draft], { ruleset: 'topdeck' }),
    engine.pairNextRound,
  ],
  'Repair a draft, Round 3': (size) => repair(after(2, size, [draft])),
  'Pair round robins of four, Round 3': (size) => [
    inGroups(size, size / 4, 2),
    engine.pairNextRound,
  ],
  'Seed half of them into a bracket': (size) => [inGroups(size, size / 4, 3), engine.openPhase],
  'The same from one group': (size) => [inGroups(size, 1, 3), engine.openPhase],
  'Pair Swiss groups of 20, Round 4': (size) => [
    after(3, size, [swiss(5, { pools: { groups: size / 20 } })]),
    engine.pairNextRound,
  ],
  'Pair three flights, Round 5': (size) => [
    playPhase(inDivisions(size, [swiss(9, { pools: 'flights' })]), 4),
    engine.pairNextRound,
  ],
  'Repair them': (size) =>
    repair(playPhase(inDivisions(size, [swiss(9, { pools: 'flights' })]), 4)),
  'Pair a double elimination, Round 5': (size) => [double(size, 4), engine.pairNextRound],
  'Draw a double elimination': (size) => [double(size, 4), engine.bracket],
  'Final places of a double elimination': (size) => [double(size, Infinity), engine.finalPlaces],
  'Standings on Day 2, Round 9': (size) => [dayTwo(size), engine.standings],
  'Pair Day 2, Round 10': (size) => [dayTwo(size), engine.pairNextRound],
};

export function phases() {
  const rows = Object.entries(tasks).map(([name, task]) => {
    const trials = [1000, 10_000].map((size) => onFreshRecord(...task(size)));
    const [small, large] = race(trials, { turns: 4, sliceMs: 100 });
    // A bracket rounds these fields up to 1,024 and 16,384 Seats.
    const goal = 2 * (name.includes('double elimination') ? 16 : 10);
    const row = {
      '1,000, ms': rounded(small),
      '10,000, ms': rounded(large),
      grows: rounded(large / small),
      goal: `${goal}: ${verdict(large <= goal * small)}`,
    };
    return [name, row];
  });
  report('Phases and Pools at 1,000 and 10,000 players.', Object.fromEntries(rows));
}
