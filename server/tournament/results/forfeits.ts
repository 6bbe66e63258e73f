import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { systemAt } from '../view/plan.ts';
import { droppedIds, runningRound } from '../view/progress.ts';

/**
 * A bracket or a schedule keeps seating those who have dropped. Their open Matches are lost, unless
 * two others at the table can play on.
 */
export function forfeitsByDrop(tournament: Tournament): TournamentEvent[] {
  const { view } = tournament;
  const running = runningRound(view);
  if (!running || systemAt(view, running.phase).allows.latecomers) return [];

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
