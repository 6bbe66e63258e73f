import type { ParticipantId } from '../../../engine/index.ts';
import type { MatchView, TournamentView } from '../../protocol/view.ts';
import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { canBePlayed } from '../view/forfeits.ts';
import { isLostByPenalty } from '../view/losses.ts';
import { isAutomaticForfeit } from '../view/matches.ts';
import { takesLatecomers } from '../view/plan.ts';
import { droppedIds, runningRound } from '../view/progress.ts';

/** Ends a Match in which all but one, or all, have dropped. */
export function forfeitByDrop(
  round: number,
  { table, seats }: MatchView,
  forfeits: ParticipantId[],
): TournamentEvent {
  const report = { wins: seats.map(() => 0), forfeits, status: 'final', by: forfeits[0] } as const;
  return { type: 'matchForfeited', round, table, seats, report };
}

/** A bracket or a schedule keeps seating those who have dropped, so only there a Drop forfeits. */
function forfeitable(view: TournamentView): MatchView[] {
  const running = runningRound(view);
  return !running || takesLatecomers(view, running.phase) ? [] : running.matches;
}

/** The open Match of somebody who has dropped is lost, unless two others at the table can play on. */
export function forfeitsByDrop({ view }: Tournament): TournamentEvent[] {
  const matches = forfeitable(view);
  if (matches.length === 0) return [];

  const dropped = droppedIds(view);
  return matches.flatMap((match) => {
    const forfeits = match.seats.filter((id) => dropped.has(id));
    const isOpen = !match.wins && !canBePlayed(match, forfeits);
    return isOpen ? [forfeitByDrop(view.rounds.length, match, forfeits)] : [];
  });
}

/** Reopens the running Matches that these players have lost by their Drop. */
export function clearingForfeits(
  tournament: Tournament,
  reinstated: Set<ParticipantId>,
): TournamentEvent[] {
  const { view } = tournament;
  const round = view.rounds.length;
  return forfeitable(view)
    .filter(
      (match) => isAutomaticForfeit(match) && match.forfeits?.some((id) => reinstated.has(id)),
    )
    .filter((match) => !isLostByPenalty(tournament, match, round))
    .map(({ table, seats }) => ({ type: 'resultCleared', round, table, seats }));
}
