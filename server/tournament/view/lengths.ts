// A Phase's number of Rounds is set by an Organizer, fixed by its system, or given by the turnout.
import {
  byDivision,
  intoFlights,
  rulesets,
  suggestStructure,
  type ParticipantId,
  type Structure,
} from '../../../engine/index.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { hasOpenLength, phaseAt, planOf } from './plan.ts';

/** A pod of eight has one unbeaten player after three Rounds. */
export const DRAFT_ROUNDS = 3;

/** Returns how many would play a first Round. Only Organizers know who is `away`. */
export const turnoutOf = ({ participants }: TournamentView, away?: Set<ParticipantId>): number =>
  participants.filter(({ id, dropped }) => !dropped && !away?.has(id)).length;

export function suggestionFor({ settings }: TournamentView, size: number, phase = 0): Structure {
  const { ruleset, tableSize } = settings;
  const { system } = phaseAt({ settings }, phase);
  return suggestStructure({ ruleset, tableSize, system, participants: Math.max(2, size) });
}

function largestFlight({ participants, settings: { divisions } }: TournamentView): number {
  const present = participants.filter(({ dropped }) => !dropped);
  const lists = byDivision({ participants, divisions }, present, ({ id }) => id);
  return Math.max(
    0,
    ...intoFlights(lists.map(({ members }) => members)).map(({ length }) => length),
  );
}

/** Returns the size of the Phase's largest Pool. Until the Phase opens it is an estimate. */
function sizeOf(view: TournamentView, index: number, turnout?: number): number {
  const opening = view.openings[index];
  if (opening?.pools) return opening.pools.reduce((most, { length }) => Math.max(most, length), 0);
  if (opening?.entrants) return opening.entrants.length;
  const { entry, pools } = phaseAt(view, index);
  const isFixed = opening && !hasOpenLength(view, index);
  const all = isFixed ? view.participants.filter(({ absent }) => !absent).length : undefined;
  const players = Math.min(
    all ?? turnout ?? turnoutOf(view),
    entry && 'top' in entry ? entry.top : Infinity,
  );
  if (pools === 'flights') return Math.min(players, largestFlight(view));
  return typeof pools === 'object' ? Math.ceil(players / pools.groups) : players;
}

/** Returns the number of Rounds that the settings give a Phase, unless they leave it to the turnout. */
function chosenLength(view: Pick<TournamentView, 'settings'>, index: number): number | undefined {
  const { rounds, pools } = phaseAt(view, index);
  if (!hasOpenLength(view, index)) return undefined;
  return rounds ?? (pools === 'draft' ? DRAFT_ROUNDS : undefined);
}

export function lengthOf(view: TournamentView, index: number, turnout?: number): number {
  const [opening, next] = [view.openings[index], view.openings[index + 1]];
  if (opening && next) return next.after - opening.after;
  return (
    chosenLength(view, index) ?? suggestionFor(view, sizeOf(view, index, turnout), index).rounds
  );
}

/**
 * Returns the most points that anybody can have when a Phase opens. There is no such limit while
 * the turnout is still to decide the number of Rounds.
 */
export function mostPointsBefore(settings: Settings, index: number): number {
  const { win, bye } = rulesets[settings.ruleset].scoring(settings.tableSize);
  const lengths = planOf(settings)
    .slice(0, index)
    .map((_, earlier) => chosenLength({ settings }, earlier) ?? Infinity);
  return lengths.reduce((sum, rounds) => sum + rounds, 0) * Math.max(win, bye);
}

/** Returns the number of each Phase's last Round, for all Phases before any cut. */
function lastRounds(view: TournamentView, turnout?: number): number[] {
  let last = 0;
  return planOf(view.settings)
    .filter(({ stage }) => stage !== 'cut')
    .map((_, index) => (last += lengthOf(view, index, turnout)));
}

/** Returns the number of Rounds before any cut. */
export const plannedRounds = (view: TournamentView, turnout?: number): number =>
  lastRounds(view, turnout).at(-1)!;

/**
 * Returns the Phase that a Round belongs to, or will. It is undefined for a Round of a cut yet to
 * come.
 */
export function phaseOfRound(view: TournamentView, round: number): number | undefined {
  const index =
    view.rounds[round - 1]?.phase ?? lastRounds(view).findIndex((last) => round <= last);
  return index < 0 ? undefined : index;
}

/** Counts the Rounds that are planned before a Phase. */
export function roundsBefore(view: TournamentView, phase: number): number {
  let rounds = 0;
  for (let index = 0; index < phase; index++) rounds += lengthOf(view, index);
  return rounds;
}
