import { zeros } from '../../columns.ts';
import { isKnown, type Slot } from './slots.ts';
import type { Walked } from './walk.ts';

const PER_ROUND = 10;
const IN_A_MATCH = { lost: 1, playing: 5, won: 9 };
/** These places rank between losing the semifinal and losing the final. */
const FOR_THIRD_PLACE = { lost: -8, playing: -7, won: -6 };
const WAITING_AFTER_A_LOSS = 8;

const fateOf = ({ winner }: Slot, seed: number): keyof typeof IN_A_MATCH =>
  winner && !isKnown(winner) ? 'playing' : winner?.best === seed ? 'won' : 'lost';

/**
 * Returns how far each seed has come: by the Round reached, and then by what became of them in it.
 */
export function reachIn({ ids, rounds, playedCount, champion }: Walked): number[] {
  const reach = zeros(ids.length);
  if (playedCount === 0) return reach;
  rounds.forEach((slots, r) => {
    for (const slot of slots) {
      const isForThird = slot.side === 'third-place';
      for (const seat of slot.seats) {
        if (!seat || !isKnown(seat)) continue;
        if (r < playedCount) {
          const step = (isForThird ? FOR_THIRD_PLACE : IN_A_MATCH)[fateOf(slot, seat.best)];
          reach[seat.best] = PER_ROUND * r + step;
        } else if (!isForThird) {
          // In a double elimination, somebody who is still in need not have played the latest
          // Round.
          const step = seat.as === 'loser' ? WAITING_AFTER_A_LOSS : IN_A_MATCH.won;
          reach[seat.best] = PER_ROUND * (playedCount - 1) + step;
        }
      }
    }
  });
  if (champion) reach[ids.indexOf(champion)] = PER_ROUND * (playedCount + 1);
  return reach;
}
