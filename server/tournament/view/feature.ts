import type { MatchView, TournamentView } from '../../protocol/view.ts';
import { roundInPlay } from './progress.ts';

export const featuredIn = (view: TournamentView): MatchView | undefined =>
  roundInPlay(view)?.matches.find(({ featured }) => featured);

/** Returns each Seat's Games in a feature Match: its Result's, or else those won so far. */
export const gamesAt = ({ seats, wins, featured }: MatchView): number[] =>
  wins ?? seats.map((id) => featured?.[id] ?? 0);
