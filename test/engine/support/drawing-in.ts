import type * as Engine from '../../../engine/index.ts';
import { randomFrom } from '../../../engine/random.ts';
import { playMatch } from './events.ts';

export interface Players {
  /** The least chance of the cut for which they take a draw. */
  caution: number;
  /** The share of played Matches that end drawn. */
  draws: number;
}

/**
 * Plays the last Round with players who work their chances out by simulation, and so share nothing
 * with the outlook's own guess at them. From table 1 down, they see the draws above them, and draw
 * if that gives each of them a chance that is good enough and no worse than playing does.
 */
export function playLastRound(
  engine: typeof Engine,
  before: Engine.TournamentRecord,
  cut: number,
  { caution, draws }: Players,
) {
  const record = engine.addRound(before, engine.pairNextRound(before));
  const { matches } = record.rounds.at(-1)!;
  function agrees(id: string, seats: number) {
    const query = { id, cut, samples: 100, drawRate: draws, agreedDraws: false };
    const { win, draw, loss } = engine.cutOutlook(record, query);
    const playing = (win.chance + (seats - 1) * loss.chance) / seats;
    return draw.chance >= Math.max(caution, playing);
  }
  for (const [t, { seats }] of matches.slice(0, cut).entries()) {
    if (seats.toReversed().every((id) => agrees(id, seats.length)))
      matches[t] = { seats, wins: seats.map(() => 0), draws: 3 };
  }
  const random = randomFrom(record.seed, 'last Round');
  matches.forEach(
    (match, t) => match.wins ?? (matches[t] = playMatch(match.seats, random, { draws })),
  );
  return record;
}
