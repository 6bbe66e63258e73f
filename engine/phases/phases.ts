import type { Opening, ParticipantId, Play, PhaseRules } from '../play.ts';
import type { Phase, TournamentRecord } from '../record.ts';
import { systems } from '../systems/index.ts';
import type { PhaseInPlay, Pool, System } from '../systems/system.ts';
import { poolIndexes, poolsOf } from './pools.ts';

export interface OpenPhase extends PhaseInPlay {
  /** `index` is the Phase's place in the plan, from 0. */
  index: number;
  system: System;
}

const AT_THE_START: Opening = { after: 0 };

export const isCutAt = (plan: Phase[], index: number): boolean =>
  index > 0 && plan[index] !== undefined && systems[plan[index].system].bracket !== undefined;

/**
 * Tells whether a Phase that follows another takes only some players, or fixes its field by rank.
 */
export const isGate = ({ entry, system }: Phase): boolean =>
  entry !== undefined || !systems[system].allows.latecomers;

/** Tells whether meeting in both Phases is a rematch. It is not across formats, nor across drafts. */
export const shareRematches = (a: PhaseRules, b: PhaseRules): boolean =>
  a === b || (a.format === b.format && a.pools !== 'draft' && b.pools !== 'draft');

/** Returns the latest open Phase that gives points. */
export const lastScoring = (phases: OpenPhase[]): OpenPhase =>
  phases[phases.length - (phases[phases.length - 1]!.isCut ? 2 : 1)]!;

/**
 * Returns all Phases, open or not. A record's `cut` is a single elimination unless its Phases say
 * otherwise.
 */
export function planOf(record: TournamentRecord): Phase[] {
  const { system = 'swiss', swissRounds, phases = [{ system, rounds: swissRounds }] } = record;
  return record.cut && !isCutAt(phases, phases.length - 1)
    ? [...phases, { system: 'single-elimination' }]
    : phases;
}

/** Returns the Phases that have opened, each with its Rounds. The first is open from the start. */
export function openPhases(record: TournamentRecord): OpenPhase[] {
  const { rounds, cut } = record;
  const plan = planOf(record);
  const open: OpenPhase[] = [];
  plan.forEach((phase, index) => {
    const isCut = isCutAt(plan, index);
    const opening = isCut
      ? cut && { after: rounds.length, entrants: cut.seeds, pools: phase.opening?.pools }
      : (phase.opening ?? (index === 0 ? AT_THE_START : undefined));
    if (!opening) return;
    const played = isCut
      ? cut!.rounds
      : rounds.slice(opening.after, plan[index + 1]?.opening?.after);
    // The fields are copied one by one, because spreading the Phase would take a quarter of the
    // time that a small event's standings do.
    open.push({
      index,
      system: systems[phase.system],
      rounds: phase.rounds,
      entry: phase.entry,
      pools: phase.pools,
      acrossPools: phase.acrossPools,
      thirdPlace: phase.thirdPlace,
      format: phase.format,
      opening,
      played,
      isCut,
      knownPools: undefined,
    });
  });
  return open;
}

/** Returns the Pools that have a Round to come after those that have started. */
export const poolsToPair = (play: Play, phase: OpenPhase): Pool[] =>
  poolsOf(play, phase).filter((pool) => !phase.system.isOver(pool));

/**
 * Returns who has a place in the Phase's next Round. A schedule or a bracket keeps the place of a
 * player who dropped.
 */
export function dueIn(play: Play, phase: OpenPhase): ParticipantId[] {
  const { system, opening } = phase;
  if (system.due) return poolsToPair(play, phase).flatMap(system.due);
  const entrants = opening.entrants && new Set(opening.entrants);
  const isOver = poolsOf(play, phase).map((pool) => system.isOver(pool));
  const indexes = isOver.includes(true) ? poolIndexes(phase) : undefined;
  const isDue = (id: ParticipantId): boolean =>
    (entrants?.has(id) ?? true) && !isOver[indexes?.get(id) ?? -1];
  return play.participants.filter(({ id, dropped }) => !dropped && isDue(id)).map(({ id }) => id);
}
