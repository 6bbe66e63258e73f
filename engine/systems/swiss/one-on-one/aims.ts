import type { Scoring } from '../../../scoring/ruleset.ts';
import type { Field } from '../../../pairing/field.ts';
import type { Lineup } from '../lineup.ts';
import type { Cost } from './matching.ts';

/** This number stands for the Bye in a pair, and always comes second. */
export const BYE = -1;

/** This many leading aims of a cost are never traded for others: rematches and repeated Byes. */
export const FIRM_AIMS = 2;

/** Makes whole numbers of the half points that a Ruleset of one's own may give. */
function wholeScale({ win, draw, loss, bye }: Scoring): number {
  return (win % 1 || draw % 1 || loss % 1 || bye % 1) === 0 ? 1 : 100;
}

/** `Aims` works out what one pair costs under each aim of one-on-one Swiss. */
export class Aims {
  readonly field: Field;
  private readonly place: number[];
  private readonly fromBottom: number[];

  constructor({ field, ranked, order }: Lineup) {
    this.field = field;
    this.place = field.scratch('place');
    this.fromBottom = field.scratch('fromBottom');
    for (let i = 0; i < order.length; i++) {
      this.place[order[i]!] = i;
      this.fromBottom[ranked[i]!] = ranked.length - 1 - i;
    }
  }

  /** Tells whether two can meet at no cost but the gap between their points. */
  readonly mayMeet = (a: number, b: number): boolean =>
    !this.field.clash(a, b) && this.field.meetings(a, b) === 0;

  /** `a` comes before `b` in the order, and so has no fewer points. */
  readonly costOf = (a: number, b: number): Cost => {
    const { field } = this;
    if (b === BYE) return [0, field.sheets.byes[a]!, this.fromBottom[a]!, 0, 0, 0, 0, 0];
    const gap = field.points[a]! - field.points[b]!;
    const meetings = field.meetings(a, b);
    return this.ofMatch(
      gap,
      gap > 0 && field.wasPairedDown(a),
      meetings,
      field.clash(a, b),
      this.place[b]! - this.place[a]!,
    );
  };

  /**
   * Returns the cost of a Match. Given only the first two arguments, it is the least that any Match
   * across `gap` can cost.
   */
  ofMatch(gap: number, downAgain: boolean, meetings = 0, clash = false, distance = 0): Cost {
    const squaredGap = Math.round(gap * wholeScale(this.field.sheets.scoring)) ** 2;
    return [
      Math.min(1, meetings),
      0,
      0,
      Number(clash),
      squaredGap,
      Number(downAgain),
      meetings,
      distance ** 2,
    ];
  }

  /** Returns how far apart two stand in the order. */
  distance(a: number, b: number): number {
    return Math.abs(this.place[a]! - this.place[b]!);
  }
}
