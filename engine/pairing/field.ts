import type { CheckedRecord } from '../check-record.ts';
import type { Numbers } from '../check-rounds.ts';
import { zeros } from '../columns.ts';
import { knockoutOf, type Knockout } from '../cut/knockout.ts';
import type { TournamentRecord } from '../record.ts';
import { Entry, type Column, type Ruleset, type Scoresheets } from '../scoring/ruleset.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { rank } from '../scoring/standings.ts';

/** A pairing in Participants' numbers. */
export interface Draft {
  tables: number[][];
  byes: number[];
}

/** What pairing needs to know of the Participants, who go by their place in the record's list. */
export class Field {
  readonly record: TournamentRecord;
  readonly ruleset: Ruleset;
  readonly numbers: Numbers;
  readonly knockout: Knockout | undefined;
  readonly sheets: Scoresheets;
  readonly points: Column;
  /** Everybody, best first. */
  readonly ranked: number[];
  /** From 0. */
  readonly rankOf: number[];
  readonly figures: Column[];
  readonly played: number;
  /** Two who share a number other than 0 are kept apart: one group, or both first twice running. */
  readonly apart: number[];
  /** 1 for yes, -1 for no, and 0 until somebody asks. */
  private readonly pairedDown: number[];

  constructor(checked: CheckedRecord) {
    this.record = checked.record;
    this.ruleset = checked.ruleset;
    this.numbers = checked.numbers;
    this.knockout = knockoutOf(checked.record);
    this.sheets = addUp(checked);
    this.points = this.sheets.points;
    this.played = this.record.rounds.length;
    const { order, figures } = rank(this.sheets, this.ruleset);
    this.ranked = order;
    this.figures = figures;
    this.rankOf = zeros(order.length);
    for (let place = 0; place < order.length; place++) this.rankOf[order[place]!] = place;
    this.apart = this.keptApart();
    this.pairedDown = zeros(order.length);
  }

  private keptApart(): number[] {
    const apart = zeros(this.sheets.size);
    if (this.played === 0) {
      const groups = new Map<string, number>();
      this.record.participants.forEach(({ group }, p) => {
        if (!group) return;
        if (!groups.has(group)) groups.set(group, groups.size + 1);
        apart[p] = groups.get(group)!;
      });
    } else if (this.ruleset.assignsPlayDraw) {
      for (let p = 0; p < apart.length; p++) apart[p] = this.seatStreak(p) >= 2 ? 1 : 0;
    }
    return apart;
  }

  /** The Seat, from 0, that `p` had in a Round; undefined without a reported Match. */
  seatIn(p: number, round: number): number | undefined {
    const cell = round * this.sheets.size + p;
    return this.sheets.tableSizes[cell] === 0 ? undefined : this.sheets.seats[cell];
  }

  /** In how many Matches running `p` has gone first, or negative for second. Byes are skipped. */
  seatStreak(p: number): number {
    let streak = 0;
    for (let r = this.played - 1; r >= 0; r--) {
      const seat = this.seatIn(p, r);
      if (seat === undefined) continue;
      const step = seat === 0 ? 1 : -1;
      if (streak * step < 0) break;
      streak += step;
    }
    return streak;
  }

  clash(a: number, b: number): boolean {
    return this.apart[a] !== 0 && this.apart[a] === this.apart[b];
  }

  meetings(a: number, b: number): number {
    const { opponents, opponentCounts, opponentStride } = this.sheets;
    const start = a * opponentStride;
    const end = start + opponentCounts[a]!;
    let count = 0;
    for (let at = start; at < end; at++) if (opponents[at] === b) count++;
    return count;
  }

  /** The Rounds, from 0 and the earliest first, in which `p` met an opponent who `fits`. */
  roundsAgainst(p: number, fits: (opponent: number, round: number) => boolean): number[] {
    const { opponents, opponentStride, tableSizes, size } = this.sheets;
    const rounds: number[] = [];
    for (let r = 0, at = p * opponentStride; r < this.played; r++) {
      for (let others = tableSizes[r * size + p]! - 1; others > 0; others--) {
        if (fits(opponents[at++]!, r)) rounds.push(r);
      }
    }
    return rounds;
  }

  /** How often `p` has sat at a table with an empty Seat. */
  smallerTables(p: number): number {
    let count = 0;
    for (let r = 0; r < this.played; r++) {
      const size = this.sheets.tableSizes[r * this.sheets.size + p]!;
      if (size > 0 && size < this.record.tableSize) count++;
    }
    return count;
  }

  private pointsBefore(p: number, round: number): number {
    const { win, draw, loss, bye } = this.sheets.scoring;
    let points = 0;
    for (let r = 0; r < round; r++) {
      const entry = this.sheets.entries[r * this.sheets.size + p];
      if (entry === Entry.win) points += win;
      else if (entry === Entry.draw) points += draw;
      else if (entry === Entry.bye) points += bye;
      else if (entry === Entry.loss || entry === Entry.assignedLoss) points += loss;
    }
    return points;
  }

  /** Whether `p` has ever met somebody who then had fewer points. Asked of few, so worked out late. */
  wasPairedDown(p: number): boolean {
    const hadFewer = (opponent: number, round: number): boolean =>
      this.pointsBefore(p, round) > this.pointsBefore(opponent, round);
    this.pairedDown[p] ||= this.roundsAgainst(p, hadFewer).length > 0 ? 1 : -1;
    return this.pairedDown[p] === 1;
  }
}
