import type { Match, ParticipantId } from '../play.ts';
import { Entry } from './ruleset.ts';

export type Outcome = 'win' | 'draw' | 'loss';

/** The Games that count towards each Seat's outcome: a forfeit is less than none. */
export function standingGames(
  seats: ParticipantId[],
  wins: number[],
  forfeits?: ParticipantId[],
): number[] {
  return forfeits?.length
    ? wins.map((won, seat) => (forfeits.includes(seats[seat]!) ? -1 : won))
    : wins;
}

/** The most Games win, or share a draw. */
export function seatEntry(games: number[], seat: number): number {
  const own = games[seat]!;
  let entry: number = own < 0 ? Entry.loss : Entry.win;
  for (let other = 0; other < games.length; other++) {
    if (games[other]! > own) return Entry.loss;
    if (games[other] === own && other !== seat && own >= 0) entry = Entry.draw;
  }
  return entry;
}

/** Each Seat's outcome, or undefined while the Match is unreported. */
export function outcome({ seats, wins, forfeits }: Match): Outcome[] | undefined {
  if (!wins) return undefined;
  const games = standingGames(seats, wins, forfeits);
  return seats.map((_, seat) => {
    const entry = seatEntry(games, seat);
    return entry === Entry.win ? 'win' : entry === Entry.draw ? 'draw' : 'loss';
  });
}
