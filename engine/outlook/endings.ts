import type { Random } from '../random.ts';
import type { Match } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { outcome, type Outcome } from '../scoring/outcome.ts';
import type { Ruleset } from '../scoring/ruleset.ts';

/** One way for a Match to end. */
export interface Ending {
  /** One for each Seat. */
  outcomes: Outcome[];
  wins: number[];
  draws: number;
  scores?: number[];
  /** Nobody wins or draws. */
  allForfeit: boolean;
  /** 0 for an ending that is not expected, but that a proof must allow for. */
  weight: number;
}

/** The endings of a Match by its number of Seats. */
export type Endings = (seats: number) => Ending[];

/** The Games and points of a winner, and of each loser. */
type Margin = { games: [number, number]; scores?: [number, number] };

function marginsOf(ruleset: Ruleset, reported: Match[]): Margin[] {
  const scored = reported
    .filter((match) => ruleset.countsScores && match.scores && outcome(match)!.includes('win'))
    .map((match): [number, number] => {
      const outcomes = outcome(match)!;
      return [match.scores![outcomes.indexOf('win')]!, match.scores![outcomes.indexOf('loss')]!];
    })
    .sort((a, b) => a[0] - a[1] - (b[0] - b[1]));
  if (scored.length > 0) {
    // A close, a middling and a clear win of this very Tournament.
    return [1, 3, 5].map((sixth) => ({
      games: [1, 0],
      scores: scored[Math.floor((scored.length * sixth) / 6)]!,
    }));
  }
  return ruleset.countsGames ? [{ games: [2, 0] }, { games: [2, 1] }] : [{ games: [1, 0] }];
}

/** Everybody is equally strong, and Matches are drawn as often as they have been so far. */
export function endingsOf(record: TournamentRecord, ruleset: Ruleset, drawRate?: number): Endings {
  const reported = record.rounds.flatMap(({ matches }) => matches.filter(({ wins }) => wins));
  const drawn = reported.filter((match) => outcome(match)!.includes('draw'));
  const drawShare = drawRate ?? drawn.length / Math.max(1, reported.length);
  const margins = marginsOf(ruleset, reported);
  const levelScore = margins[1]?.scores && (margins[1].scores[0] + margins[1].scores[1]) / 2;

  /** Any set of Seats can come out on top: one wins, several draw, and with none all lose. */
  function list(size: number): Ending[] {
    return Array.from({ length: 2 ** size }, (_, set): Ending[] => {
      const onTop = Array.from({ length: size }, (_, seat) => ((set >> seat) & 1) === 1);
      const count = onTop.filter(Boolean).length;
      const outcomes = onTop.map((top) => (!top ? 'loss' : count === 1 ? 'win' : 'draw'));
      const spread = ([top, other]: [number, number]): number[] =>
        onTop.map((isTop) => (isTop ? top : other));
      const ending = { outcomes, draws: 0, allForfeit: count === 0, weight: 0 };
      if (count === size) {
        const scores = levelScore === undefined ? undefined : spread([levelScore, 0]);
        return [{ ...ending, wins: spread([0, 0]), draws: 3, scores, weight: drawShare }];
      }
      if (count !== 1) return [{ ...ending, wins: spread([1, 0]) }];
      const weight = (1 - drawShare) / size / margins.length;
      return margins.map(({ games, scores }) => ({
        ...ending,
        wins: spread(games),
        scores: scores && spread(scores),
        weight,
      }));
    }).flat();
  }
  const bySize: Ending[][] = [];
  return (size) => (bySize[size] ??= list(size));
}

/** The endings in which `seat` has the outcome, their weights adding up to 1. */
export function endingsWith(endings: Ending[], seat: number, own: Outcome): Ending[] {
  const fitting = endings.filter(({ outcomes }) => outcomes[seat] === own);
  const isUsual = ({ outcomes }: Ending): boolean =>
    outcomes.includes('win') || !outcomes.includes('loss');
  const share = 1 / fitting.filter(isUsual).length;
  return fitting.map((ending) => ({ ...ending, weight: isUsual(ending) ? share : 0 }));
}

export function pick(endings: Ending[], random: Random): Ending {
  let left = random();
  return (
    endings.find(({ weight }) => (left -= weight) < 0) ??
    endings.findLast(({ weight }) => weight > 0)!
  );
}

export function end(match: Match, { wins, draws, scores, allForfeit }: Ending): void {
  match.wins = wins;
  match.draws = draws;
  match.scores = scores;
  match.forfeits = allForfeit ? match.seats : undefined;
}
