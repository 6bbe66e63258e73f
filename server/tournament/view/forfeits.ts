// This file says what becomes of those who leave a Match while the rest of it may play on.
import type { Match, ParticipantId, Result } from '../../../engine/index.ts';
import type { MatchView, TournamentView } from '../../protocol/view.ts';
import { takesLatecomers } from './plan.ts';

export const canBePlayed = ({ seats }: Match, without: ParticipantId[] = []): boolean =>
  seats.length - without.length >= 2;

/**
 * Tells whether a Match's Result comes from play, as a pod's may even though one player forfeits.
 */
export const wasPlayed = (match: Match): boolean =>
  match.wins !== undefined && canBePlayed(match, match.forfeits);

/**
 * A pod's forfeits stay when its Result is corrected. A Drop from an open cut pod is one too, so
 * that nobody who has left advances from a draw, and so is a loss by a penalty.
 */
export function podForfeits(
  view: TournamentView,
  phase: number,
  { seats, wins, forfeits = [], gameLosses = [] }: Match & Pick<MatchView, 'gameLosses'>,
): ParticipantId[] {
  if (seats.length === 2 || forfeits.length === seats.length) return [];
  if (wins) return forfeits;
  const hasLeft = (seat: ParticipantId): boolean | undefined =>
    !takesLatecomers(view, phase) && view.participants.find(({ id }) => id === seat)?.dropped;
  return seats.filter((seat) => gameLosses.includes(seat) || hasLeft(seat));
}

/**
 * Adds `forfeits` to a Result that names none of its own. Whoever won a Game in it has not
 * forfeited.
 */
export function withForfeits(
  seats: ParticipantId[],
  result: Result,
  forfeits: ParticipantId[],
): Result {
  const lost = forfeits.filter((id) => !result.wins[seats.indexOf(id)]);
  return result.forfeits || lost.length === 0 ? result : { ...result, forfeits: lost };
}
