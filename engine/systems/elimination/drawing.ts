import type { ParticipantId } from '../../play.ts';
import type { Bracket, BracketRound, BracketSlot, Side } from '../system.ts';
import { entrantsIn, isKnown, type Slot } from './slots.ts';
import type { Walked } from './walk.ts';

function misplacedIn(slots: Slot[], ids: ParticipantId[]): ParticipantId[] {
  const sides = new Array<Side | 'only' | undefined>(ids.length);
  for (const { fed, side = 'only' } of slots)
    for (const seat of fed) if (seat && isKnown(seat)) sides[seat.best] = side;
  const misplaced: ParticipantId[] = [];
  for (const { seats, side = 'only' } of slots)
    for (const seat of seats)
      if (seat && sides[seat.best] !== side) misplaced.push(ids[seat.best]!);
  return misplaced;
}

export function drawingOf({ ids, rounds, playedCount, champion }: Walked): Bracket {
  function drawSlot({ seats, fed, side, table, winner }: Slot): BracketSlot {
    const feeders = fed.every((seat) => seat?.from) ? fed : fed.filter((seat) => seat?.from);
    const slot: BracketSlot = {
      seats: entrantsIn(seats).map((seat) =>
        isKnown(seat) ? { id: ids[seat.best]!, seed: seat.best + 1 } : null,
      ),
      from: feeders.map((seat) => {
        const { round, number } = seat!.from!;
        return { round: round!, slot: number! - rounds[round!]![0]!.number!, as: seat!.as };
      }),
    };
    if (side) slot.side = side;
    if (table !== undefined) slot.table = table;
    if (slot.seats.length === 1) slot.bye = true;
    if (winner && isKnown(winner)) slot.winner = ids[winner.best]!;
    return slot;
  }
  const drawRound = (slots: Slot[], r: number): BracketRound => ({
    slots: slots.map(drawSlot),
    misplaced: r > 0 && r < playedCount ? misplacedIn(slots, ids) : [],
  });
  const bracket: Bracket = { rounds: rounds.map(drawRound) };
  if (champion) bracket.champion = champion;
  return bracket;
}
