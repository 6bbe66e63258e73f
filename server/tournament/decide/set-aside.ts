import type { MatchView, RoundView } from '../../protocol/view.ts';
import { playersOf } from '../numbering.ts';
import type { Tournament } from '../state.ts';
import { unlessRefused } from './attempt.ts';
import { isForfeitByDrop } from './forfeits.ts';
import { possibleResult } from './possible-results.ts';

/** Gives the Matches that start again with the same players their Seats and Results back. */
export function withResultsSetAside(tournament: Tournament, round: RoundView): RoundView {
  const earlier = tournament.setAside[tournament.view.rounds.length + 1];
  if (!earlier) return round;

  // The settings may have changed meanwhile: a draw must not return into an elimination.
  const isPossible = ({ seats, wins, ...rest }: MatchView): unknown =>
    wins && unlessRefused(() => possibleResult(tournament, round, seats, { ...rest, wins }));
  const reported = new Map(
    earlier.matches
      .filter((match) => !isForfeitByDrop(match) && isPossible(match))
      .map((match) => [playersOf(match), match]),
  );
  const matches = round.matches.map((match) => ({
    ...(reported.get(playersOf(match)) ?? match),
    table: match.table,
  }));
  return { ...round, matches };
}
