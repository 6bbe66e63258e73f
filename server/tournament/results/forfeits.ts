import type { ParticipantId } from '../../../engine/index.ts';
import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { isAutomaticForfeit } from '../view/matches.ts';
import { takesLatecomers } from '../view/plan.ts';
import { droppedIds, runningRound } from '../view/progress.ts';

/**
 * A bracket or a schedule keeps seating those who have dropped. Their open Matches are lost, unless
 * two others at the table can play on.
 */
export function forfeitsByDrop(tournament: Tournament): TournamentEvent[] {
  const { view } = tournament;
  const running = runningRound(view);
  if (!running || takesLatecomers(view, running.phase)) return [];

  const dropped = droppedIds(view);
  return running.matches.flatMap(({ table, seats, wins }): TournamentEvent[] => {
    const forfeits = seats.filter((id) => dropped.has(id));
    if (wins || seats.length - forfeits.length > 1) return [];
    const report = {
      wins: seats.map(() => 0),
      forfeits,
      status: 'final',
      by: forfeits[0],
    } as const;
    return [{ type: 'matchForfeited', round: view.rounds.length, table, seats, report }];
  });
}

/** Reopens the running Matches that these players have lost by their Drop. */
export function clearingForfeits(
  { view }: Tournament,
  reinstated: Set<ParticipantId>,
): TournamentEvent[] {
  const round = view.rounds.length;
  return (runningRound(view)?.matches ?? [])
    .filter(
      (match) => isAutomaticForfeit(match) && match.forfeits?.some((id) => reinstated.has(id)),
    )
    .map(({ table, seats }) => ({ type: 'resultCleared', round, table, seats }));
}
