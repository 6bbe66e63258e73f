// What becomes of those who leave a Match while the rest of it may play on.
import type { Match, ParticipantId, Result } from '../../engine/index.ts';
import type { Stage, TournamentView } from './view.ts';

export const canBePlayed = ({ seats }: Match, without: ParticipantId[] = []): boolean =>
  seats.length - without.length >= 2;

/** Whether its Result comes from play, as a pod's may even though one of it forfeits. */
export const wasPlayed = (match: Match): boolean =>
  match.wins !== undefined && canBePlayed(match, match.forfeits);

/**
 * A pod's forfeits stay when its Result is corrected. A Drop from an open cut pod is one too, so
 * that nobody who has left advances from a draw.
 */
export function podForfeits(
  { participants }: TournamentView,
  stage: Stage,
  { seats, wins, forfeits = [] }: Match,
): ParticipantId[] {
  if (seats.length === 2 || forfeits.length === seats.length) return [];
  if (wins || stage !== 'cut') return forfeits;
  return seats.filter((seat) => participants.find(({ id }) => id === seat)?.dropped);
}

/** For a Result that names no forfeits of its own. Whoever won in it has not forfeited. */
export function withForfeits(
  seats: ParticipantId[],
  result: Result,
  forfeits: ParticipantId[],
): Result {
  const lost = forfeits.filter((id) => !result.wins[seats.indexOf(id)]);
  return result.forfeits || lost.length === 0 ? result : { ...result, forfeits: lost };
}
