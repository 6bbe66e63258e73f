// The plan is the list of Phases that a Tournament's settings ask for.
import { isCutAt, systems, type Phase, type System } from '../../../engine/index.ts';
import type { PhaseSettings, Settings } from '../../protocol/settings.ts';
import type { Stage, TournamentView } from '../../protocol/view.ts';
import { memoize } from './memoize.ts';

/** A PlannedPhase has the Tournament's own settings filled in where the Phase has none. */
export interface PlannedPhase extends Phase {
  name?: string;
  stage: Stage;
  bestOf: number;
  roundLengthMs: number | null;
}

/** The flat settings are the short way to ask for one Phase and a Top cut. */
export function phasesOf({ phases, system, swissRounds, cutSize }: Settings): PhaseSettings[] {
  if (phases) return phases;
  const first: PhaseSettings = { system, ...(swissRounds !== null && { rounds: swissRounds }) };
  return cutSize > 0 ? [first, { system: 'single-elimination', entry: { top: cutSize } }] : [first];
}

export const planOf = memoize((settings: Settings): PlannedPhase[] =>
  phasesOf(settings).map((phase, index, phases) => {
    const isCut = isCutAt(phases, index);
    return {
      bestOf: isCut ? settings.cutBestOf : settings.bestOf,
      roundLengthMs: settings.roundLengthMs,
      ...(settings.format !== null && { format: settings.format }),
      ...phase,
      stage: isCut ? 'cut' : 'swiss',
    };
  }),
);

type Planned = Pick<TournamentView, 'settings'>;

export const phaseAt = ({ settings }: Planned, index: number): PlannedPhase =>
  planOf(settings)[index]!;

export const systemAt = (view: Planned, index: number): System =>
  systems[phaseAt(view, index).system];

/** Tells whether the Phase's losers go out. */
export const isElimination = (view: Planned, index: number): boolean =>
  systemAt(view, index).bracket !== undefined;

/** Tells whether players can join the Phase, sit a Round of it out, and leave it without a forfeit. */
export const takesLatecomers = (view: Planned, index: number): boolean =>
  systemAt(view, index).allows.latecomers;

/** Tells whether an Organizer chooses the number of the Phase's Rounds. */
export const hasOpenLength = (view: Planned, index: number): boolean =>
  systemAt(view, index).roundsFor === undefined;

/**
 * Tells whether the Phase is paired by points, so that its field can change and its Rounds be
 * repaired.
 */
export const isByPoints = (view: Planned, index: number | null | undefined): boolean =>
  typeof index === 'number' && systemAt(view, index).allows.repairs;

/** Returns the latest Phase before any cut, whose standings are those on show. */
export const scoringPhase = (view: TournamentView): number =>
  currentPhase(view) - (phaseAt(view, currentPhase(view)).stage === 'cut' ? 1 : 0);

/** Tells whether everybody meets everybody, so that a cross table can show all Results. */
export const hasCrossTable = (view: TournamentView): boolean =>
  !isByPoints(view, scoringPhase(view)) && !isElimination(view, scoringPhase(view));

/** Returns the latest Phase that has opened, or else the first. */
export const currentPhase = ({ openings }: TournamentView): number =>
  Math.max(0, openings.length - 1);

export const hasBracket = (view: TournamentView): boolean =>
  isElimination(view, currentPhase(view));

/**
 * Returns the number of places in the Top cut. It is 0 without a cut, and if points and not places
 * lead into it.
 */
export function cutSizeOf(phases: PhaseSettings[]): number {
  const { entry } = phases.at(-1)!;
  return isCutAt(phases, phases.length - 1) && entry && 'top' in entry ? entry.top : 0;
}
