import type { Match } from '../record.ts';

export type Outcome = 'win' | 'draw' | 'loss';

/** For a reported Match: the most Games among those who did not forfeit win, or share a draw. */
export function seatOutcome({ seats, wins, forfeits }: Match, seat: number): Outcome {
  if (forfeits?.includes(seats[seat]!)) return 'loss';
  const own = wins![seat]!;
  let result: Outcome = 'win';
  for (let other = 0; other < seats.length; other++) {
    if (other === seat || wins![other]! < own || forfeits?.includes(seats[other]!)) continue;
    if (wins![other]! > own) return 'loss';
    result = 'draw';
  }
  return result;
}

/** Each Seat's outcome, or undefined while the Match is unreported. */
export function outcome(match: Match): Outcome[] | undefined {
  return match.wins && match.seats.map((_, seat) => seatOutcome(match, seat));
}
