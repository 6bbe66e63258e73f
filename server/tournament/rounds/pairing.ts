// Proposes the next Round, and says whether a proposal still fits the field.
import {
  listedIn,
  pairNextRound,
  type Opening,
  type ParticipantId,
  type TournamentRecord,
} from '../../../engine/index.ts';
import type { DeskPreview } from '../../protocol/answers.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { naming, requireNotOver } from '../decision.ts';
import type { EventOf } from '../events.ts';
import { nextOpening, obstacleTo } from '../phases/opening.ts';
import { allBut, excusedIn, playingIn, prospectsIn } from '../roster/expected.ts';
import type { Preview, Tournament } from '../state.ts';
import type { Tables } from '../stored.ts';
import type { Seated } from '../view/matches.ts';
import { plannedRounds } from '../view/lengths.ts';
import { haveSameItems } from '../view/memoize.ts';
import { phaseAt, systemAt, takesLatecomers } from '../view/plan.ts';
import { recordOf, withOpening } from '../view/record.ts';
import type { Proposal } from './events.ts';
import { requireBetweenRounds, requirePreview } from './guards.ts';
import { playedPart, worthReplaying, type Played } from './set-aside.ts';
import { difference, drawnPart, tablesOf } from './tables.ts';

export type Paired = EventOf<'roundPaired'>;

/** Returns the record that a proposal for the next Round goes on from. */
export const recordBefore = ({ view }: Tournament, opening?: Opening): TournamentRecord =>
  recordOf(withOpening(view, opening));

export function requireNextPhase(tournament: Tournament): number {
  requireNotOver(tournament);
  requireBetweenRounds(tournament);
  const { view } = tournament;
  if (Math.max(view.rounds.length + 1, plannedRounds(view)) > LIMITS.rounds)
    refuse('too-many-rounds', { limit: LIMITS.rounds });
  return playingIn(tournament).phase ?? refuse('tournament-finished');
}

export function requireField(
  tournament: Tournament,
  phase: number,
  played?: ParticipantId[],
): void {
  const obstacle = obstacleTo(tournament, played);
  if (obstacle === 'unpaid-in-fixed-field')
    refuse(obstacle, naming(tournament, excusedIn(tournament).unpaid[0]!));
  if (obstacle === 'absent-in-fixed-field')
    refuse(obstacle, naming(tournament, excusedIn(tournament).notCheckedIn[0]!));
  if (obstacle === 'too-few-participants') refuse(obstacle);
  if (obstacle) refuse(obstacle, { phase: phase + 1 });
}

export const proposing = (
  { view }: Tournament,
  how: Paired['how'],
  proposal: Proposal,
): Paired => ({
  type: 'roundPaired',
  number: view.rounds.length + 1,
  how,
  proposal,
});

/** Who enters a Phase can change while its first Round is in preview, but its Pools stay. */
export const openingNow = (tournament: Tournament, { opening }: Proposal): Opening | undefined =>
  opening && nextOpening(tournament, { seed: '', earlier: opening });

/** Returns who may be in a Round of this Phase, or undefined if anybody may. */
const entrantsAt = (
  { view }: Tournament,
  phase: number,
  opening?: Opening,
): ParticipantId[] | undefined => (opening ?? view.openings[phase])?.entrants;

export const playedIn = (tournament: Tournament, proposal: Proposal): Played =>
  playedPart(
    tournament,
    proposal,
    entrantsAt(tournament, proposal.phase, openingNow(tournament, proposal)),
  );

/** Returns who belongs at these tables, or has their Bye, in a Round that is paired by points. */
export const expectedAt = (tournament: Tournament, proposal: Proposal): ParticipantId[] => [
  ...new Set([...prospectsIn(tournament).pairing, ...playedIn(tournament, proposal).ids]),
];

/** Only a Round by points goes stale: the others are paired again as soon as their field changes. */
export const staleness = (tournament: Tournament, preview: Proposal): DeskPreview['stale'] =>
  takesLatecomers(tournament.view, preview.phase)
    ? difference(listedIn(preview), expectedAt(tournament, preview))
    : null;

/** Returns the preview, unless it is stale or no longer the `revision` that its sender has seen. */
export function requireCurrentPreview(tournament: Tournament, revision?: number): Preview {
  const preview = requirePreview(tournament);
  if (revision !== undefined && revision !== preview.revision) refuse('preview-changed');
  if (staleness(tournament, preview)) refuse('preview-stale');
  return preview;
}

/** Returns the next Round as the engine pairs it, in the Phase as it opens with `opening`. */
export function pairedRound(
  tournament: Tournament,
  seed: string,
  opening: Opening | undefined,
): Paired {
  const phase = requireNextPhase(tournament);
  requireField(tournament, phase);
  const hasOpenField = takesLatecomers(tournament.view, phase);
  const absent = hasOpenField ? allBut(tournament, prospectsIn(tournament).pairing) : [];
  const tables = tablesOf(pairNextRound(recordBefore(tournament, opening), { seed, absent }));
  return { ...proposing(tournament, 'paired', { phase, opening, ...tables }), seed };
}

export function freshPairing(tournament: Tournament, seed: string, earlier?: Opening): Paired {
  requireNextPhase(tournament);
  return pairedRound(tournament, seed, nextOpening(tournament, { seed, earlier }));
}

/** Tells whether a schedule or a bracket would still have these players, under the same seeds. */
export const stillHolds = (proposal: Proposal, due: Proposal): boolean =>
  String(proposal.opening?.entrants) === String(due.opening?.entrants) &&
  JSON.stringify(proposal.opening?.pools) === JSON.stringify(due.opening?.pools) &&
  !difference(listedIn(proposal), listedIn(due));

const slotsOf = ({ matches }: Tables): (number | undefined)[] => matches.map(({ slot }) => slot);

/** Tells whether swapping players in the Round that is due could give these tables. */
const couldBeEdit = (view: TournamentView, tables: Tables, due: Proposal): boolean =>
  systemAt(view, due.phase).allows.edits &&
  tables.byes.length === due.byes.length &&
  haveSameItems(slotsOf(tables), slotsOf(due));

/** Gives the test for a table that a one-on-one Tournament cannot have. */
export const isMisfitIn =
  ({ view }: Tournament) =>
  ({ seats }: Seated): boolean =>
    view.settings.tableSize === 2 && seats.length !== 2;

/** Returns the next Round as it was played before it was taken back, or else a fresh one. */
export function pairing(tournament: Tournament, seed: string, earlier?: Opening): Paired {
  const phase = requireNextPhase(tournament);
  // Once Round 1 is taken back, an event in pods can become one-on-one.
  const round = worthReplaying(tournament).find(
    (version) => version.phase === phase && !version.matches.some(isMisfitIn(tournament)),
  );
  if (!round) return freshPairing(tournament, seed, earlier);

  const { view } = tournament;
  const tables = tablesOf(drawnPart(tournament, round, view.rounds.length + 1));
  const opening = nextOpening(tournament, { seed, earlier: round.opening ?? earlier });
  const asPlayed = { phase, opening, ...tables };
  if (takesLatecomers(view, phase)) {
    requireField(tournament, phase, playedIn(tournament, asPlayed).ids);
    return { ...proposing(tournament, 'paired', asPlayed), keepsTables: true };
  }
  const due = pairedRound(tournament, seed, opening);
  const holds =
    stillHolds({ ...asPlayed, opening: opening && round.opening }, due.proposal) &&
    (round.system === phaseAt(view, phase).system || couldBeEdit(view, tables, due.proposal));
  return { ...due, ...(holds && { proposal: asPlayed }), keepsTables: true };
}

/** Refuses tables that no Round can have, whoever is expected at them. */
export function checkTables(tournament: Tournament, tables: Tables): void {
  if (tables.matches.length === 0) refuse('no-matches');
  const misfit = tables.matches.findIndex(isMisfitIn(tournament));
  if (misfit >= 0)
    refuse('wrong-table-size', { table: misfit + 1, seats: tables.matches[misfit]!.seats.length });
  const seen = new Set<ParticipantId>();
  for (const id of listedIn(tables)) {
    if (!(id in tournament.details)) refuse('unknown-participant', { id });
    if (seen.has(id)) refuse('seated-twice', naming(tournament, id));
    seen.add(id);
  }
}

export function requireExactly(tournament: Tournament, tables: Tables, ids: ParticipantId[]): void {
  const { gone: [extra] = [], missing: [missing] = [] } = difference(listedIn(tables), ids) ?? {};
  if (extra) refuse('not-in-round', naming(tournament, extra));
  if (missing) refuse('left-out', naming(tournament, missing));
}
