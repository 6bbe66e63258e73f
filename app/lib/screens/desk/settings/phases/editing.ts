// The editor keeps a list of Phases in a state that the server takes.
import { rulesets, systems, type EntryRule } from '$engine';
import type { PhaseSettings, Settings } from '$protocol/settings.ts';
import { phasesOf } from '$view/plan.ts';
import { mayBeFollowed, systemsFor } from '$view/settings.ts';

export type EntryKind = 'all' | 'points' | 'top' | 'ties';
export type PoolKind = 'none' | 'draft' | 'flights' | 'groups';
export type Addition = 'draft' | 'day' | 'rounds' | 'cut';

const USUAL_DAY_ONE = 8;
const USUAL_CUT = 8;
const USUAL_TIES = 32;
const USUAL_GROUPS = 2;

export function entryKindOf(entry: EntryRule | undefined): EntryKind {
  if (!entry) return 'all';
  if ('points' in entry) return 'points';
  return entry.ties ? 'ties' : 'top';
}

export const poolKindOf = ({ pools }: PhaseSettings): PoolKind =>
  typeof pools === 'object' ? 'groups' : (pools ?? 'none');

export function poolsOfKind(kind: PoolKind): PhaseSettings['pools'] {
  if (kind === 'groups') return { groups: USUAL_GROUPS };
  return kind === 'none' ? undefined : kind;
}

/** Most Day 2s take those who have lost no more than a quarter of their Matches. */
function usualPoints(settings: Settings, index: number): number {
  const before = phasesOf(settings).slice(0, index);
  const rounds = before.reduce((sum, { rounds = USUAL_DAY_ONE }) => sum + rounds, 0);
  return Math.round(0.75 * rounds) * rulesets[settings.ruleset].scoring(settings.tableSize).win;
}

export function entryOfKind(
  kind: EntryKind,
  settings: Settings,
  index: number,
): EntryRule | undefined {
  if (kind === 'all') return undefined;
  if (kind === 'points') return { points: usualPoints(settings, index) };
  const { entry } = phasesOf(settings)[index]!;
  const top = entry && 'top' in entry ? entry.top : undefined;
  return kind === 'ties' ? { top: top ?? USUAL_TIES, ties: true } : { top: top ?? USUAL_CUT };
}

/** Leaves out what is empty, and what the Phase's system or its place in the list rules out. */
function fitted(phase: PhaseSettings, index: number, tableSize: number): PhaseSettings {
  const possible = systemsFor(tableSize, index > 0 && !mayBeFollowed(phase.system));
  const fallback = index > 0 && !mayBeFollowed(phase.system) ? 'single-elimination' : 'swiss';
  const system = possible.includes(phase.system) ? phase.system : fallback;
  const { allows, bracket, roundsFor } = systems[system];
  const kind = poolKindOf(phase);
  const whole: PhaseSettings = {
    ...phase,
    system,
    rounds: roundsFor ? undefined : phase.rounds,
    entry: index > 0 ? phase.entry : undefined,
    pools: kind !== 'none' && allows.pools.includes(kind) ? phase.pools : undefined,
    acrossPools: (kind === 'draft' && !bracket && phase.acrossPools) || undefined,
    thirdPlace: (allows.thirdPlace && tableSize === 2 && phase.thirdPlace) || undefined,
    bestOf: tableSize === 2 ? phase.bestOf : undefined,
  };
  return Object.fromEntries(
    Object.entries(whole).filter(([, value]) => value !== undefined),
  ) as PhaseSettings;
}

export const fittedPhases = (phases: PhaseSettings[], tableSize: number): PhaseSettings[] =>
  phases.map((phase, index) => fitted(phase, index, tableSize));

/** Returns the place that a new Phase gets, which is ahead of any elimination. */
export const placeForNew = (phases: PhaseSettings[]): number =>
  phases.length - (mayBeFollowed(phases.at(-1)!.system) ? 0 : 1);

export function newPhase(addition: Addition, settings: Settings, index: number): PhaseSettings {
  const { tableSize } = settings;
  const phases: Record<Addition, PhaseSettings> = {
    draft: { system: 'swiss', pools: 'draft', format: 'Draft' },
    day: { system: 'swiss', rounds: 6, entry: { points: usualPoints(settings, index) } },
    rounds: { system: 'swiss' },
    cut: { system: 'single-elimination', entry: { top: tableSize > 2 ? tableSize : USUAL_CUT } },
  };
  return phases[addition];
}
