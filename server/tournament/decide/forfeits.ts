import type { TournamentEvent } from '../../protocol/events.ts';
import { isDrawn, runningRound } from '../../protocol/progress.ts';
import type { MatchView } from '../../protocol/view.ts';
import { droppedIds } from '../field.ts';
import type { Tournament } from '../state.ts';

/** An Organizer's Result names no reporter, so a final one that does came from that one's Drop. */
export const isForfeitByDrop = ({ status, by }: MatchView): boolean =>
  status === 'final' && by !== undefined;

/**
 * A bracket or a schedule keeps seating those who have dropped. Their open Matches are lost, unless
 * two others at the table can play on.
 */
export function forfeitsByDrop(tournament: Tournament): TournamentEvent[] {
  const { view } = tournament;
  const running = runningRound(view);
  if (!running || isDrawn(tournament.view.settings, running.stage)) return [];

  const dropped = droppedIds(tournament);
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
