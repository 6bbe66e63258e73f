import type { TournamentRecord } from '../../../engine/index.ts';
import { event, play, type Habits } from '../../engine/support/events.ts';
import { report, rounded, verdict } from '../measuring.ts';
import { engine, onFreshRecord, race } from './measure.ts';

interface Case {
  settings?: Partial<TournamentRecord>;
  rounds?: number;
  habits?: Habits;
  isOdd?: boolean;
}

const cases: Record<string, Case> = {
  ...Object.fromEntries(engine.rulesetIds.map((ruleset) => [ruleset, { settings: { ruleset } }])),
  'odd field': { isOdd: true },
  'odd pods of 5': { settings: { ruleset: 'addendum', tableSize: 5 }, isOdd: true },
  'Round 15, with Drops': { rounds: 14, habits: { draws: 0.08, drops: 0.03 } },
  'Round 10, 40% draws': { rounds: 9, habits: { draws: 0.4 } },
  'Round 10 in pods': { settings: { ruleset: 'topdeck' }, rounds: 9, habits: { draws: 0.25 } },
  'by rank': { settings: { pairingOrder: 'rank' } },
  'reform, Round 3, first Seat always wins': {
    rounds: 2,
    settings: { ruleset: 'reform' },
    habits: { firstSeatWins: 1 },
  },
};

function measure({ settings, rounds = 4, habits = { draws: 0.08 }, isOdd = false }: Case) {
  const records = [100, 1000, 10_000].map((size) =>
    play(event(size - Number(isOdd), settings), rounds, habits, engine.pairNextRound),
  );
  const [pair, rank] = [engine.pairNextRound, engine.standings].map((call) =>
    race(
      records.map((record) => onFreshRecord(record, call)),
      { turns: 5, sliceMs: 60 },
    ),
  );
  const growth = (times: number[]) => Math.max(times[1] / times[0], times[2] / times[1]);
  return {
    'pair, ms': pair.map(rounded).join(' / '),
    'pair grows': rounded(growth(pair)),
    'standings, ms': rank.map(rounded).join(' / '),
    'standings grow': rounded(growth(rank)),
    goal: `15: ${verdict(Math.max(growth(pair), growth(rank)) <= 15)}`,
  };
}

export function scaling() {
  report(
    '100 / 1,000 / 10,000 players, before Round 5 unless stated. Growth is the worse of the two steps.',
    Object.fromEntries(Object.entries(cases).map(([name, chosen]) => [name, measure(chosen)])),
  );
}
