import type { Match, ParticipantId } from '../play.ts';
import { RoundOutcome } from './ruleset.ts';

export type Outcome = 'win' | 'draw' | 'loss';

/**
 * Returns the Games that count towards each Seat's outcome. A forfeit counts as -1, below no Games
 * won.
 */
export function standingGames(
  seats: ParticipantId[],
  wins: number[],
  forfeits?: ParticipantId[],
): number[] {
  return forfeits?.length
    ? wins.map((won, seat) => (forfeits.includes(seats[seat]!) ? -1 : won))
    : wins;
}

/** The Seat with the most Games wins, and Seats that tie for the most share a draw. */
export function seatOutcome(games: number[], seat: number): number {
  const own = games[seat]!;
  let outcome: number = own < 0 ? RoundOutcome.loss : RoundOutcome.win;
  for (let other = 0; other < games.length; other++) {
    if (games[other]! > own) return RoundOutcome.loss;
    if (games[other] === own && other !== seat && own >= 0) outcome = RoundOutcome.draw;
  }
  return outcome;
}

/** Returns each Seat's outcome, or undefined while the Match is unreported. */
export function outcome({ seats, wins, forfeits }: Match): Outcome[] | undefined {
  if (!wins) return undefined;
  const games = standingGames(seats, wins, forfeits);
  return seats.map((_, seat) => {
    const own = seatOutcome(games, seat);
    return own === RoundOutcome.win ? 'win' : own === RoundOutcome.draw ? 'draw' : 'loss';
  });
}
