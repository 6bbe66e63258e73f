import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TournamentRecord } from '../../../engine/index.ts';
import { event, play } from '../../engine/support/events.ts';
import { report, rounded, verdict } from '../measuring.ts';
import { engine, onFreshRecord, race } from './measure.ts';

type Engine = typeof engine;
type Task = [name: string, records: TournamentRecord[], call: (of: Engine) => (record) => unknown];

/** Two runs of one build differ by about this much. */
const NOISE = 1.05;

const pair = (of: Engine) => of.pairNextRound;

/** Small events differ in whether they need the matching, so several stand for their size. */
const played = (size: number, rounds: number, settings: Partial<TournamentRecord> = {}) =>
  Array.from({ length: size < 100 ? 8 : 1 }, (_, seed) =>
    play(
      event(size, { seed: `against ${seed}`, ...settings }),
      rounds,
      { draws: settings.system ? 0 : 0.08 },
      engine.pairNextRound,
    ),
  );

function* swiss(): Generator<Task> {
  for (const size of [32, 512, 10_000]) {
    const records = played(size, 4, { swissRounds: 6 });
    yield [`Pair Round 1, ${size}`, played(size, 0), pair];
    yield [`Pair Round 5, ${size}`, records, pair];
    yield [`Pair Round 5 in pods, ${size}`, played(size, 4, { ruleset: 'topdeck' }), pair];
    yield [`Standings, ${size}`, records, (of) => of.standings];
  }
}

function* cuts(): Generator<Task> {
  for (const size of [32, 512, 10_000]) {
    const records = played(size, 5, { swissRounds: 5 });
    const cut = records.map((one) => play(engine.startCut(one, 8), 1, {}, engine.pairNextRound));
    yield [`Seed a Top 8, ${size}`, records, (of) => (record) => of.startCut(record, 8)];
    yield [`Pair its semifinals, ${size}`, cut, pair];
    yield [`Its bracket, ${size}`, cut, (of) => of.bracket];
    yield [`Its final places, ${size}`, cut, (of) => of.finalPlaces];
  }
}

function* eliminations(): Generator<Task> {
  for (const rounds of [0, 4]) {
    const records = played(10_000, rounds, { system: 'single-elimination' });
    const name = `Elimination of 10000, Round ${rounds + 1}`;
    yield [`${name}: pair`, records, pair];
    yield [`${name}: bracket`, records, (of) => of.bracket];
    yield [`${name}: places`, records, (of) => of.finalPlaces];
  }
}

function* outlooks(): Generator<Task> {
  for (const [ruleset, size, swissRounds, round] of [
    ['mtr', 32, 5, 5],
    ['mtr', 32, 5, 4],
    ['topdeck', 64, 5, 4],
    ['mtr', 2000, 10, 10],
    ['mtr', 2000, 10, 9],
  ] as const) {
    const [before] = played(size, round - 1, { ruleset, swissRounds });
    const record = engine.addRound(before, engine.pairNextRound(before));
    const query = { id: engine.standings(record)[7].id, cut: 8 };
    const name = `Outlook, ${ruleset}, ${size}, Round ${round} of ${swissRounds}`;
    yield [name, [record], (of) => (fresh) => of.cutOutlook(fresh, query)];
  }
}

export async function partsAgainst(checkout: string) {
  const other: Engine = await import(pathToFileURL(resolve(checkout, 'dist/engine/index.js')).href);
  function row([name, records, call]: Task) {
    const [ours, theirs] = records
      .map((record) =>
        race(
          [engine, other].map((of) => onFreshRecord(record, call(of))),
          { turns: 7, sliceMs: 120 / records.length },
        ),
      )
      .reduce((sums, times) => sums.map((sum, i) => sum + times[i]));
    const figures = {
      'this, ms': rounded(ours / records.length),
      'other, ms': rounded(theirs / records.length),
      ratio: rounded(ours / theirs),
      goal: `1: ${verdict(ours <= NOISE * theirs)}`,
    };
    return [name, figures];
  }
  const part = (tasks: () => Generator<Task>) => () =>
    report(`This build beside ${checkout}.`, Object.fromEntries(Array.from(tasks(), row)));
  return {
    swiss: part(swiss),
    cuts: part(cuts),
    eliminations: part(eliminations),
    outlooks: part(outlooks),
  };
}
