import { MAX_SEATS } from '../check-rounds.ts';
import type { Random } from '../random.ts';
import type { Match, Round } from '../play.ts';
import { outcome, type Outcome } from '../scoring/outcome.ts';
import type { Ruleset } from '../scoring/ruleset.ts';

/** An Ending is one way for a Match to end. */
export interface Ending {
  /** Each Seat has one outcome. */
  outcomes: Outcome[];
  wins: number[];
  draws: number;
  scores?: number[];
  /** With `allForfeit`, every Seat forfeits, so nobody wins or draws. */
  allForfeit: boolean;
  /** The weight is 0 for an ending that is not expected, but that a proof must allow for. */
  weight: number;
}

/** Gives the endings of a Match of this size, or only those in which a Seat has the given outcome. */
export type Endings = (seats: number, given?: { seat: number; outcome: Outcome }) => Ending[];

/** A Margin holds the Games and points of a winner, and those of each loser. */
type Margin = { games: [number, number]; scores?: [number, number] };

function marginsOf(ruleset: Ruleset, reported: Match[]): Margin[] {
  const scored = reported
    .filter((match) => match.scores && outcome(match)!.includes('win'))
    .map((match): [number, number] => {
      const outcomes = outcome(match)!;
      return [match.scores![outcomes.indexOf('win')]!, match.scores![outcomes.indexOf('loss')]!];
    })
    .sort((a, b) => a[0] - a[1] - (b[0] - b[1]));
  if (scored.length > 0) {
    // The margins are a close, a middling and a clear win from this Tournament.
    return [1, 3, 5].map((sixth) => ({
      games: [1, 0],
      scores: scored[Math.floor((scored.length * sixth) / 6)]!,
    }));
  }
  return ruleset.countsGames ? [{ games: [2, 0] }, { games: [2, 1] }] : [{ games: [1, 0] }];
}

const reportedIn = (rounds: Round[]): Match[] =>
  rounds.flatMap(({ matches }) => matches.filter(({ wins }) => wins));

export function drawRateIn(rounds: Round[]): number {
  const reported = reportedIn(rounds);
  const drawn = reported.filter((match) => outcome(match)!.includes('draw'));
  return drawn.length / Math.max(1, reported.length);
}

/** Returns the endings of a Match that is played out between players who are equally strong. */
export function endingsOf(rounds: Round[], ruleset: Ruleset, drawShare: number): Endings {
  const margins = marginsOf(ruleset, ruleset.countsScores ? reportedIn(rounds) : []);
  const levelScore = margins[1]?.scores && (margins[1].scores[0] + margins[1].scores[1]) / 2;

  /** Any set of Seats can come out on top: one wins, several draw, and with none all lose. */
  function list(size: number): Ending[] {
    return Array.from({ length: 2 ** size }, (_, set): Ending[] => {
      const onTop = Array.from({ length: size }, (_, seat) => ((set >> seat) & 1) === 1);
      const count = onTop.filter(Boolean).length;
      const outcomes = onTop.map((top) => (!top ? 'loss' : count === 1 ? 'win' : 'draw'));
      const spread = ([top, other]: [number, number]): number[] =>
        onTop.map((isTop) => (isTop ? top : other));
      const ending = {
        outcomes,
        wins: spread([1, 0]),
        draws: 0,
        scores: undefined,
        allForfeit: count === 0,
        weight: 0,
      };
      if (count === size) {
        const scores = levelScore === undefined ? undefined : spread([levelScore, 0]);
        return [{ ...ending, wins: spread([0, 0]), draws: 3, scores, weight: drawShare }];
      }
      if (count !== 1) return [ending];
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
  const bySeat: Record<Outcome, Ending[][]> = { win: [], draw: [], loss: [] };
  return (size, given) => {
    const all = (bySize[size] ??= list(size));
    if (!given) return all;
    const { seat, outcome: own } = given;
    return (bySeat[own][size * MAX_SEATS + seat] ??= endingsWith(all, seat, own));
  };
}

/** Returns the endings in which `seat` has the outcome, their weights adding up to 1. */
function endingsWith(endings: Ending[], seat: number, own: Outcome): Ending[] {
  const fitting = endings.filter(({ outcomes }) => outcomes[seat] === own);
  const isUsual = ({ outcomes }: Ending): boolean =>
    outcomes.includes('win') || !outcomes.includes('loss');
  const share = 1 / fitting.filter(isUsual).length;
  return fitting.map((ending) => ({ ...ending, weight: isUsual(ending) ? share : 0 }));
}

const isFullDraw = ({ draws }: Ending): boolean => draws > 0;

/**
 * Returns the endings of a Match whose players agree to draw with this chance, and otherwise play.
 */
export function withAgreement(endings: Ending[], chance: number): Ending[] {
  if (chance === 0) return endings;
  return endings.map((ending) => ({
    ...ending,
    weight: (1 - chance) * ending.weight + (isFullDraw(ending) ? chance : 0),
  }));
}

/** Draws one of the endings, as `withAgreement` would weigh them. */
export function pick(endings: Ending[], random: Random, agreed: number): Ending {
  let left = (random() - agreed) / (1 - agreed);
  if (left < 0) return endings.find(isFullDraw)!;
  for (const ending of endings) if ((left -= ending.weight) < 0) return ending;
  return endings.findLast(({ weight }) => weight > 0)!;
}

export function end(match: Match, { wins, draws, scores, allForfeit }: Ending): void {
  match.wins = wins;
  match.draws = draws;
  match.scores = scores;
  match.forfeits = allForfeit ? match.seats : undefined;
}
