// This file makes a player's rough count of those who will end ahead of them. The count is quick
// enough to be made anew in every simulated Round, and decides only who agrees to draw, never who
// gets in.
import type { Column, Scoring } from '../scoring/ruleset.ts';

/** This share of a lead in the tiebreakers outlasts the Round. */
const LEAD_KEPT = 0.85;
/** No tiebreaker is taken to be safer than this. */
const SAFEST = 0.98;
/**
 * The variance of a place among level players has two parts: one for each player, and one that
 * moves them all together.
 */
const [EACH_MOVES, ALL_MOVE] = [0.5, 0.1];
/** With this factor the logistic curve is close to the normal one. */
const LOGISTIC = 1.7;

export interface Contest {
  /** Tells whether a player competes in the Contest. */
  has: (p: number) => boolean;
  points: Column;
  scoring: Scoring;
  /**
   * `standing` rates each player's tiebreakers among those on the same points, from 1 for the best
   * to 0.
   */
  standing: Column;
}

/** A Count holds the mean and the variance of a sum over independent tables. */
class Count {
  mean = 0;
  variance = 0;

  /** A table counts `ifDrawn` after a draw, else `ifLost`, and one more if one of `climbers` wins. */
  add(
    ifDrawn: number,
    ifLost: number,
    climbers: number,
    drawn: number,
    eachWins: number,
    sign: number,
  ): void {
    const climbs = climbers * eachWins;
    const mean = drawn * ifDrawn + (1 - drawn) * ifLost + climbs;
    const squares =
      drawn * ifDrawn * ifDrawn + (1 - drawn) * ifLost * ifLost + climbs * (2 * ifLost + 1);
    this.mean += sign * mean;
    this.variance += sign * (squares - mean * mean);
  }

  copy({ mean, variance }: Count): void {
    this.mean = mean;
    this.variance = variance;
  }
}

/**
 * A Tally estimates how many players will end above a number of points, and how many level with it.
 */
export class Tally {
  line: number;
  private readonly above = new Count();
  private readonly levelOrAbove = new Count();
  /** This sums the standings of those who will end level, each weighted by the chance of that. */
  private levelStanding = 0;

  constructor(line = 0) {
    this.line = line;
  }

  copy(other: Tally): this {
    this.line = other.line;
    this.above.copy(other.above);
    this.levelOrAbove.copy(other.levelOrAbove);
    this.levelStanding = other.levelStanding;
    return this;
  }

  addFinished({ points, standing }: Contest, p: number): void {
    if (points[p]! > this.line) this.above.mean++;
    if (points[p]! >= this.line) this.levelOrAbove.mean++;
    if (points[p] === this.line) this.levelStanding += standing[p]!;
  }

  /** `drawn` is the chance of a draw, and `eachWins` that of any one player's win. */
  addTable(
    { has, points, scoring, standing }: Contest,
    players: number[],
    drawn: number,
    eachWins: number,
    sign: 1 | -1,
    except?: number,
  ): void {
    const { win, draw, loss } = scoring;
    let drawAbove = 0;
    let drawLevel = 0;
    let lossAbove = 0;
    let lossLevel = 0;
    let winAbove = 0;
    let winLevel = 0;
    for (const p of players) {
      if (p === except || !has(p)) continue;
      const short = this.line - points[p]!;
      if (draw > short) drawAbove++;
      if (draw === short) drawLevel++;
      if (win > short) winAbove++;
      if (win === short) winLevel++;
      if (loss > short) lossAbove++;
      if (loss === short) lossLevel++;
      const level =
        (draw === short ? drawn : 0) +
        (win === short ? eachWins : 0) +
        (loss === short ? 1 - drawn - eachWins : 0);
      this.levelStanding += sign * level * standing[p]!;
    }
    this.above.add(drawAbove, lossAbove, winAbove - lossAbove, drawn, eachWins, sign);
    const lost = lossAbove + lossLevel;
    const climbers = winAbove + winLevel - lost;
    this.levelOrAbove.add(drawAbove + drawLevel, lost, climbers, drawn, eachWins, sign);
  }

  /**
   * Returns the chance that fewer than `places` end ahead. Without a `standing`, being level is
   * enough.
   */
  chanceWithin(places: number, standing?: number): number {
    const { above, levelOrAbove } = this;
    const level = levelOrAbove.mean - above.mean;
    let behind = 0;
    if (standing !== undefined && level > 1e-6) {
      const lead = LEAD_KEPT * (standing - this.levelStanding / level);
      behind = Math.max(1 - SAFEST, Math.min(SAFEST, 0.5 - lead));
    }
    const variance =
      (1 - behind) * above.variance +
      behind * levelOrAbove.variance +
      behind * (1 - behind) * (EACH_MOVES * level + ALL_MOVE * level * level);
    const room = places - 0.5 - above.mean - behind * level;
    return 1 / (1 + Math.exp((-LOGISTIC * room) / Math.sqrt(Math.max(1e-6, variance))));
  }
}
