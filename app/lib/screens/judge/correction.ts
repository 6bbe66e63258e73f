import {
  cutMismatches,
  entrantsOfPhase,
  standings,
  type ParticipantId,
  type Result,
  type Standing,
  type TournamentRecord,
} from '$engine';
import { recordOf } from '$view/record.ts';
import type { TournamentView } from '$protocol/view.ts';
import { isElimination } from '$view/plan.ts';
import { sectionsOf } from '$view/sections.ts';
import { unreported } from '$view/matches.ts';

export interface Effect {
  /** `moves` lists the changes of Swiss rank, best new rank first. */
  moves: { id: ParticipantId; from: number; to: number }[];
  /**
   * `shouldBeIn` lists who would have made the Top cut and did not, and `shouldBeOut` whose places
   * they would have had.
   */
  shouldBeIn: ParticipantId[];
  shouldBeOut: ParticipantId[];
  /**
   * `misplaced` lists who would be in a started Round of the bracket without having won the one
   * before.
   */
  misplaced: ParticipantId[];
}

interface At {
  round: number;
  table: number;
}

function corrected(view: TournamentView, at: At, result: Result): TournamentRecord {
  const round = view.rounds[at.round - 1]!;
  const matches = round.matches.map((match) =>
    match.table === at.table ? { ...unreported(match), ...result } : match,
  );
  return recordOf({ ...view, rounds: view.rounds.with(at.round - 1, { ...round, matches }) });
}

const without = (ids: ParticipantId[], others: ParticipantId[]): ParticipantId[] =>
  ids.filter((id) => !others.includes(id));

const ranked = (view: TournamentView, record: TournamentRecord): Standing[] =>
  sectionsOf(view, standings(record)).flatMap(({ rows }) => rows);

function swissEffect(view: TournamentView, after: TournamentRecord): Omit<Effect, 'misplaced'> {
  const before = recordOf(view);
  const seeds = before.cut?.seeds ?? [];
  const ranks = new Map(ranked(view, before).map(({ id, rank }) => [id, rank]));
  // Whoever has dropped or been disqualified during the cut was still there when it was seeded.
  const participants = after.participants.map((one) =>
    seeds.includes(one.id) ? { ...one, dropped: false, disqualified: false } : one,
  );
  const dueBy = (record: TournamentRecord): ParticipantId[] =>
    entrantsOfPhase({ ...record, participants }, record.phases!.length - 1) ?? [];
  // What was amiss before is not this Result's doing.
  const isCause = without(dueBy(after), dueBy(before)).length > 0;
  const due = isCause ? dueBy(after) : seeds;
  return {
    moves: ranked(view, after)
      .map(({ id, rank }) => ({ id, from: ranks.get(id)!, to: rank }))
      .filter(({ from, to }) => from !== to),
    shouldBeIn: without(due, seeds),
    shouldBeOut: without(seeds, due),
  };
}

/** Returns what to confirm first, if a correction comes too late for the pairings to follow it. */
export function effectOf(view: TournamentView, at: At, result: Result): Effect | undefined {
  const { phase } = view.rounds[at.round - 1]!;
  const [before, after] = [recordOf(view), corrected(view, at, result)];
  if (!isElimination(view, phase)) {
    return before.cut ? { ...swissEffect(view, after), misplaced: [] } : undefined;
  }
  const misplacedIn = (record: TournamentRecord): ParticipantId[] =>
    cutMismatches(record).flatMap(({ participants }) => participants);
  const misplaced = without(misplacedIn(after), misplacedIn(before));
  return misplaced.length > 0
    ? { moves: [], shouldBeIn: [], shouldBeOut: [], misplaced }
    : undefined;
}
