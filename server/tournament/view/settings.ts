// This file defines which settings fit together. The server refuses all others, and the form offers
// these.
import {
  isCutAt,
  rulesetIds,
  rulesets,
  systemIds,
  systems,
  type RulesetId,
  type SystemId,
} from '../../../engine/index.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { NewTournament, PhaseSettings, Settings } from '../../protocol/settings.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { gameAfter, impliedGame } from './game.ts';
import { nameKey } from './names.ts';
import { cutSizeOf, hasBracket, phasesOf, planOf } from './plan.ts';
import { isOver } from './progress.ts';
import { cutSeedsOf } from './record.ts';

type Setting = keyof Settings;

export const rulesetsFor = (tableSize: number): RulesetId[] =>
  rulesetIds.filter((id) => rulesets[id].tableSizes.includes(tableSize));

/** In pods, only a system that pairs by points can take everybody in. */
export const systemsFor = (tableSize: number, isCut = false): SystemId[] =>
  systemIds.filter((id) => {
    const { pods, latecomers } = systems[id].allows;
    return tableSize === 2 || (pods && (isCut || latecomers));
  });

/** A Match of more than two is a single Game. */
export const matchLengthsFor = (tableSize: number): Settings['bestOf'][] =>
  tableSize === 2 ? [1, 3, 5] : [1];

export const defaultBestOf = (ruleset: RulesetId): 1 | 3 => (rulesets[ruleset].countsGames ? 3 : 1);

export const mayBeFollowed = (system: SystemId): boolean => !systems[system].bracket;

export const allowsSignUp = ({ visibility }: Settings): boolean => visibility !== 'private';

/** Returns the option that the Phase's system cannot have, if any. */
function strayOption(phase: PhaseSettings, tableSize: number): string | undefined {
  const { allows, bracket } = systems[phase.system];
  const pools = typeof phase.pools === 'object' ? 'groups' : phase.pools;
  if (pools && !allows.pools.includes(pools)) return 'pools';
  if (phase.acrossPools && (pools !== 'draft' || bracket)) return 'acrossPools';
  return phase.thirdPlace && (!allows.thirdPlace || tableSize > 2) ? 'thirdPlace' : undefined;
}

function checkPhases(settings: Settings): void {
  const { tableSize } = settings;
  const phases = phasesOf(settings);
  if (phases[0]!.entry) refuse('first-phase-has-entry');
  phases.forEach((phase, index) => {
    const number = { phase: index + 1 };
    const before = phases[index - 1];
    if (before && !mayBeFollowed(before.system)) refuse('phase-after-elimination', number);
    if (!systemsFor(tableSize, isCutAt(phases, index)).includes(phase.system))
      refuse('system-needs-one-on-one');
    const option = strayOption(phase, tableSize);
    if (option) refuse('phase-lacks-option', { ...number, option });
  });
}

/** Refuses settings that are each valid but do not fit together. */
export function checkSettings(settings: Settings): void {
  const { ruleset, tableSize, system, cutSize, divisions } = settings;
  if (!rulesetsFor(tableSize).includes(ruleset))
    refuse('ruleset-table-size', { ruleset, sizes: rulesets[ruleset].tableSizes.join(', ') });
  if (!settings.phases && (cutSize === 1 || (cutSize > 0 && !mayBeFollowed(system))))
    refuse('impossible-cut', { limit: LIMITS.cutSize });
  checkPhases(settings);
  const lengths = [settings.bestOf, settings.cutBestOf, ...planOf(settings).map((p) => p.bestOf)];
  if (lengths.some((bestOf) => !matchLengthsFor(tableSize).some((length) => length === bestOf)))
    refuse('pods-play-one-game');
  if (settings.signUp && !allowsSignUp(settings)) refuse('sign-up-while-private');
  if ((settings.lastTable ?? Infinity) < settings.firstTable) refuse('table-range');
  const keys = divisions.map(nameKey);
  const twice = divisions.find((_, i) => keys.indexOf(keys[i]!) !== i);
  if (twice) refuse('division-twice', { name: twice });
}

/** A flat setting that is changed beside a list of Phases goes to the first of them, or to the cut. */
function patched(phases: PhaseSettings[], asked: Partial<Settings>): PhaseSettings[] {
  const hasCut = isCutAt(phases, phases.length - 1);
  const [first, ...between] = hasCut ? phases.slice(0, -1) : phases;
  const { rounds, ...rest } = first!;
  const { system = rest.system, swissRounds = rounds, cutSize, cutBestOf } = asked;
  let cut = hasCut ? phases.at(-1) : undefined;
  if (cutSize === 0) cut = undefined;
  else if (cutSize)
    cut = { system: 'single-elimination', ...cut, entry: { ...topOf(cut), top: cutSize } };
  if (cut?.bestOf && cutBestOf) cut = { ...cut, bestOf: cutBestOf };
  const changed = { ...rest, system, ...(swissRounds && { rounds: swissRounds }) };
  return [changed, ...between, ...(cut ? [cut] : [])];
}

const topOf = (phase?: PhaseSettings): object | undefined =>
  phase?.entry && 'top' in phase.entry ? phase.entry : undefined;

/**
 * Returns the settings after a change, with the flat ones and the list of Phases saying the same.
 */
export function withChanges(before: Settings, asked: Partial<Settings>): Settings {
  const after = { ...before, ...asked };
  after.game = asked.game ?? gameAfter(before, after);
  const phases =
    asked.phases !== undefined ? asked.phases : before.phases && patched(before.phases, asked);
  if (!phases) return after;
  const [first, last] = [phases[0]!, phases.at(-1)!];
  return {
    ...after,
    phases,
    system: first.system,
    swissRounds: first.rounds ?? null,
    cutSize: Math.min(cutSizeOf(phases), LIMITS.cutSize),
    cutBestOf: (isCutAt(phases, phases.length - 1) && last.bestOf) || after.cutBestOf,
  };
}

/**
 * Returns the change that gives one Phase this many Rounds, or with null leaves them to the
 * turnout.
 */
export function changeOfRounds(
  { phases }: Settings,
  index: number,
  rounds: number | null,
): Partial<Settings> {
  const changed = phases?.map((phase, i) => {
    const { rounds: before, ...rest } = phase;
    return i !== index || before === rounds ? phase : { ...rest, ...(rounds && { rounds }) };
  });
  return { ...(index === 0 && { swissRounds: rounds }), ...(changed && { phases: changed }) };
}

/** Fills in all that was not asked for. */
export function settingsFor(asked: NewTournament): Settings {
  const bestOf = asked.bestOf ?? defaultBestOf(asked.ruleset);
  const defaults: Settings = {
    name: asked.name,
    ruleset: asked.ruleset,
    tableSize: asked.tableSize,
    startsAt: null,
    timeZone: 'UTC',
    location: '',
    description: '',
    game: impliedGame({ ruleset: asked.ruleset, format: null }),
    format: null,
    listsRequired: false,
    listsDueAt: null,
    openLists: 'none',
    system: 'swiss',
    teams: false,
    bestOf,
    swissRounds: null,
    pairingOrder: 'random',
    firstRound: 'random',
    cutSize: 0,
    cutBestOf: bestOf,
    phases: null,
    divisions: [],
    shortNames: false,
    roundLengthMs: null,
    limit: null,
    fee: null,
    signUp: false,
    waitingList: false,
    checkIn: false,
    visibility: 'private',
    mode: 'live',
    firstTable: 1,
    lastTable: null,
    skippedTables: [],
    judgeCalls: false,
    judging: false,
    outlook: true,
  };
  const settings = withChanges(defaults, asked);
  checkSettings(settings);
  return settings;
}

export const SHAPES_ROUNDS: Setting[] = ['ruleset', 'tableSize', 'system', 'teams', 'firstRound'];

export const isPlanFixed = (view: TournamentView): boolean =>
  cutSeedsOf(view) !== null || isOver(view);

/** Each Division has its own bracket, which nobody can leave. */
export const areDivisionsFixed = (view: TournamentView): boolean =>
  view.openings.length > 0 && hasBracket(view);

/** Returns the settings that can no longer change, because what has been played depends on them. */
export function fixedSettings(view: TournamentView): Setting[] {
  const opened = view.openings.length;
  return [
    ...(opened > 0 ? SHAPES_ROUNDS : []),
    ...(opened > 1 || isOver(view) ? (['swissRounds'] as const) : []),
    ...(isPlanFixed(view) ? (['cutSize', 'cutBestOf', 'divisions'] as const) : []),
    ...(isOver(view) ? (['phases'] as const) : []),
  ];
}
