import type { RoundView } from '../../protocol/view.ts';
import { playersOf } from '../repair.ts';
import type { Tournament } from '../state.ts';
import { isForfeitByDrop } from './forfeits.ts';

/** Gives the Matches that start again with the same players their Seats and Results back. */
export function withResultsSetAside(tournament: Tournament, round: RoundView): RoundView {
  const earlier = tournament.setAside[tournament.view.rounds.length + 1];
  if (earlier?.stage !== round.stage || earlier.bestOf !== round.bestOf) return round;

  const reported = new Map(
    earlier.matches
      .filter((match) => match.wins && !isForfeitByDrop(match))
      .map((match) => [playersOf(match), match]),
  );
  const matches = round.matches.map((match) => ({
    ...(reported.get(playersOf(match)) ?? match),
    table: match.table,
  }));
  return { ...round, matches };
}
