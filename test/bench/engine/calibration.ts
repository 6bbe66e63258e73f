// Sets the chances that the outlook would have shown against who then made the cut.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TournamentRecord } from '../../../engine/index.ts';
import { playLastRound } from '../../engine/support/drawing-in.ts';
import { event, everybodyIn, play } from '../../engine/support/events.ts';
import { report, rounded } from '../measuring.ts';
import { engine, mean } from './measure.ts';

interface Ended {
  record: TournamentRecord;
  cut: number;
}

/** What one player was shown for the outcome that their Match then had. */
interface Forecast {
  event: number;
  drew: boolean;
  madeIt: boolean;
  chance: number;
  certain?: string;
}

const BANDS = [0, 0.02, 0.2, 0.4, 0.6, 0.8, 0.98, Infinity];
const MODELS = { 'all play': false, 'agreed draws': true };

/** The cut is the usual one where a file names none. A Swiss too short for a cut is left out. */
export function* eventsIn(folder: string): Generator<Ended> {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const json = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    const { cut: seeded, ...record }: TournamentRecord = json.record ?? json;
    const format = { ...record, participants: record.participants.length };
    const cut = seeded?.seeds.length ?? engine.suggestStructure(format).cut;
    const untilOneIsLeft = engine.suggestStructure({ ...format, system: 'single-elimination' });
    if (cut > 0 && record.rounds.length >= untilOneIsLeft.rounds) yield { record, cut };
  }
}

export function* simulatedEvents(count: number): Generator<Ended> {
  for (let i = 0; i < count; i++) {
    const ruleset = i % 4 === 3 ? 'topdeck' : 'mtr';
    const fresh = event(12 + ((i * 37) % 70), { ruleset, seed: `calibration ${i}` });
    const format = { ...fresh, participants: fresh.participants.length };
    const { rounds, cut } = engine.suggestStructure(format);
    const players = { caution: [0.5, 0.7, 0.9][i % 3], draws: ruleset === 'mtr' ? 0.05 : 0.15 };
    const before = play(
      { ...fresh, swissRounds: rounds },
      rounds - 1,
      players,
      engine.pairNextRound,
    );
    yield { record: playLastRound(engine, before, cut, players), cut };
  }
}

/** The record as it stood when this Round started. Who is in no later Round had dropped by then. */
function atStartOf(record: TournamentRecord, round: number): TournamentRecord {
  const present = new Set(record.rounds.slice(round - 1).flatMap(everybodyIn));
  const { matches, ...rest } = record.rounds[round - 1];
  const open = { ...rest, matches: matches.map(({ seats }) => ({ seats })) };
  return {
    ...record,
    swissRounds: record.rounds.length,
    participants: record.participants.map(({ id }) => ({ id, dropped: !present.has(id) })),
    rounds: [...record.rounds.slice(0, round - 1), open],
  };
}

function forecastsOf({ record, cut }: Ended, event: number, fromEnd: number, agreedDraws: boolean) {
  const ended = { ...atStartOf(record, record.rounds.length), rounds: record.rounds };
  const seeds = new Set(engine.cutSeeds(ended, cut));
  const round = record.rounds.length - fromEnd;
  const then = atStartOf(record, round);
  const samples = record.participants.length > 300 ? undefined : 300;
  // Those far down the standings would only fill the lowest band, and take most of the time.
  const contenders = new Set(engine.cutSeeds(then, 4 * cut));
  return record.rounds[round - 1].matches.flatMap((match) =>
    match.seats.flatMap((id, seat): Forecast[] => {
      const own = engine.outcome(match)?.[seat];
      if (!own || !contenders.has(id)) return [];
      const prospect = engine.cutOutlook(then, { id, cut, agreedDraws, samples })[own];
      return [{ event, drew: own === 'draw', madeIt: seeds.has(id), ...prospect }];
    }),
  );
}

/** Gives Wilson's 95% interval for a share. */
function interval(hits: number, count: number) {
  const z = 1.96;
  const middle = (hits + z ** 2 / 2) / (count + z ** 2);
  const half = (z * Math.sqrt((hits * (count - hits)) / count + z ** 2 / 4)) / (count + z ** 2);
  return [middle - half, middle + half];
}

const percent = (share: number) =>
  `${Math.abs(100 * share).toFixed(share > 0.97 || share < 0.03 ? 1 : 0)}%`;

function band(forecasts: Forecast[]) {
  if (forecasts.length === 0) return '';
  const shown = mean(forecasts.map(({ chance }) => chance));
  const hits = forecasts.filter(({ madeIt }) => madeIt).length;
  const [low, high] = interval(hits, forecasts.length);
  const fits = low - 1e-9 <= shown && shown <= high + 1e-9;
  const seen = `${hits} of ${forecasts.length}, ${percent(low)} to ${percent(high)}`;
  return `${percent(shown)}: ${seen}${fits ? '' : ' MISSED'}`;
}

const squaredError = ({ chance, madeIt }: Forecast) => (chance - Number(madeIt)) ** 2;

function bands(title: string, byModel: [string, Forecast[]][]) {
  const row = (cell: (all: Forecast[]) => unknown) =>
    Object.fromEntries(byModel.map(([name, all]) => [name, cell(all)]));
  const rows = BANDS.slice(0, -1).map((from, i) => {
    const isIn = ({ chance, certain }: Forecast) =>
      !certain && from <= chance && chance < BANDS[i + 1];
    return [`from ${100 * from}%`, row((all) => band(all.filter(isIn)))];
  });
  const proved = (which: string) => row((all) => band(all.filter((f) => f.certain === which)));
  report(`${title}. The mean chance shown: how many made the cut, and the 95% interval.`, {
    'proved out': proved('out'),
    ...Object.fromEntries(rows),
    'proved in': proved('in'),
    'Brier score': row((all) => rounded(mean(all.filter((f) => !f.certain).map(squaredError)))),
  });
}

/** The players of one event share their luck, so the interval goes by events. */
function compare([[, old], [, fresh]]: [string, Forecast[]][], events: number) {
  const gains = Array.from({ length: events }, () => 0);
  old.forEach((one, i) => (gains[one.event] += squaredError(one) - squaredError(fresh[i])));
  const gain = mean(gains);
  const error = Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / (events - 1));
  console.log(
    `Agreed draws spare ${rounded(gain)} ± ${rounded(2 * error)} squared error an event.`,
  );
}

export function calibration(ended: Ended[], fromEnd: number) {
  const byModel = Object.entries(MODELS).map(([name, agreedDraws]): [string, Forecast[]] => [
    name,
    ended.flatMap((one, i) => forecastsOf(one, i, fromEnd, agreedDraws)),
  ]);
  const title = `The last Round${fromEnd ? ' but one' : ''} of ${ended.length} events`;
  bands(title, byModel);
  compare(byModel, ended.length);
  const drew = byModel.map(([name, all]): [string, Forecast[]] => [
    name,
    all.filter((f) => f.drew),
  ]);
  if (fromEnd === 0) bands('Those who drew', drew);
}
