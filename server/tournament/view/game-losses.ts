import type { ParticipantId, Result } from '../../../engine/index.ts';
import type { MatchView } from '../../protocol/view.ts';

/** Returns the player whose Game Loss a Result leaves out, if there is one. */
export function ignoredGameLoss(
  { seats, gameLosses = [] }: Pick<MatchView, 'seats' | 'gameLosses'>,
  { wins, forfeits }: Result,
): ParticipantId | undefined {
  if (seats.length > 2) return gameLosses.find((id) => wins[seats.indexOf(id)]);
  if (forfeits?.length) return undefined;
  const lostBy = (id: ParticipantId): number => gameLosses.filter((one) => one === id).length;
  return seats.find((id, seat) => wins[1 - seat]! < lostBy(id));
}
