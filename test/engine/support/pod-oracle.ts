// An exhaustive search for pods, which shares no code with the engine's.
import { pairNextRound, type Seating, type TournamentRecord } from '../../../engine/index.ts';
import { activeIn } from './events.ts';

const pairsAt = (seats: string[]) =>
  seats.flatMap((a, i) => seats.slice(0, i).map((b) => (a < b ? `${a} ${b}` : `${b} ${a}`)));

/** How often each two have met in these Rounds. */
export function meetingsIn(rounds: Seating[]) {
  const counts = new Map<string, number>();
  for (const { seats } of rounds.flatMap(({ matches }) => matches))
    for (const pair of pairsAt(seats)) counts.set(pair, (counts.get(pair) ?? 0) + 1);
  return counts;
}

export const hasThirdMeeting = (rounds: Seating[]) =>
  [...meetingsIn(rounds).values()].some((count) => count > 2);

function* subsets(
  items: string[],
  size: number,
  fits: (some: string[]) => boolean = () => true,
  taken = [],
) {
  if (taken.length === size) return yield taken;
  for (let i = 0; i + size - taken.length <= items.length; i++) {
    const more = [...taken, items[i]];
    if (fits(more)) yield* subsets(items.slice(i + 1), size, fits, more);
  }
}

function* splits(players: string[], sizes: number[], fits) {
  if (players.length === 0) return yield [];
  for (const size of new Set(sizes)) {
    for (const seats of subsets(players.slice(1), size, fits, [players[0]])) {
      const rest = players.filter((id) => !seats.includes(id));
      for (const others of splits(rest, sizes.toSpliced(sizes.indexOf(size), 1), fits))
        yield [{ seats }, ...others];
    }
  }
}

/** Gives every Round after `rounds` that has the Ruleset's tables, Byes in turn and no third meeting. */
export function podRounds(record: TournamentRecord) {
  const players = activeIn(record);
  const usual = pairNextRound({ ...record, rounds: [], swissRounds: undefined });
  const sizes = usual.matches.map(({ seats }) => seats.length);
  return function* (rounds: Seating[]): Generator<Seating> {
    const met = meetingsIn(rounds);
    const fits = (seats) => pairsAt(seats).every((pair) => (met.get(pair) ?? 0) < 2);
    const had = (id) => rounds.filter(({ byes }) => byes.includes(id)).length;
    for (const byes of subsets(players, usual.byes.length)) {
      const playing = players.filter((id) => !byes.includes(id));
      if (byes.some((id) => playing.some((other) => had(other) < had(id)))) continue;
      for (const matches of splits(playing, sizes, fits)) yield { matches, byes };
    }
  };
}

/** Whether `count` more Rounds can follow `rounds` without a third meeting. */
export function canGoOn(next: ReturnType<typeof podRounds>, rounds: Seating[], count: number) {
  if (count === 0) return true;
  for (const round of next(rounds)) if (canGoOn(next, [...rounds, round], count - 1)) return true;
  return false;
}
