import { below, type Random } from '../../../random.ts';
import { MAX_SEATS } from '../../../check-rounds.ts';
import { column, zeros } from '../../../columns.ts';
import type { Field } from '../../../pairing/field.ts';

/**
 * One third meeting outweighs any number of smaller tables out of turn. One of those outweighs any
 * number of repeat opponents, and one repeat outweighs any spread of points.
 */
const THIRD_MEETING = 1e12;
export const OUT_OF_TURN = 1e9;
const REPEAT = 1e5;
/** Meetings are counted in this many bits for each Seat, so that the largest table fits in one number. */
const BITS = 3;
const MOST = 2 ** BITS - 1;
/** This lists what it costs for two players to meet again, by their meetings so far. */
const MEETING_COSTS = Array.from({ length: MOST + 1 }, (_, times) =>
  times === 0 ? 0 : REPEAT + (THIRD_MEETING * times * (times - 1)) / 2,
);
/**
 * A swap is sought this many tables up and down: nearby first, and further for a fault that stays.
 */
const NEAR = 6;
const FAR = 64;
/** The search is bounded in steps, never in time, so that a record always gives the same Round. */
export const KICKS = 400;
/** Two tables can be split in few ways, and a hall of draft pods has a thousand such Pools. */
const KICKS_FOR_TWO = 40;
const SWAPS_PER_KICK = 3;

const timesAt = (marks: number, seat: number): number => (marks >> (BITS * seat)) & MOST;

/** Returns what the meetings with all Seats of the marked table cost. */
function costOf(marks: number): number {
  let cost = 0;
  for (; marks !== 0; marks >>= BITS) cost += MEETING_COSTS[marks & MOST]!;
  return cost;
}

const costAt = (marks: number, seat: number): number => MEETING_COSTS[timesAt(marks, seat)]!;

type Swap = [table: number, seat: number, otherTable: number, otherSeat: number];

/** Improves pods in place by swapping players, with random kicks to get out of a local best. */
export class PodSearch {
  private readonly field: Field;
  private readonly tables: number[][];
  /** Returns what a player costs at a smaller table. */
  private readonly smallerCost: (p: number) => number;
  /**
   * For each player, or in Round 1 each group, `marks` holds the meetings with each Seat of the
   * marked table.
   */
  private readonly marks: number[];
  /** `repeats` holds what a player's meetings at their own table cost. */
  private readonly repeats: number[];
  private readonly costs: number[];
  private readonly theirMarks = column(Int32Array, MAX_SEATS);
  private readonly arriving = column(Float64Array, MAX_SEATS);
  total = 0;
  /** `journal` holds the swaps since the last improvement. */
  private journal: Swap[] = [];

  constructor(field: Field, tables: number[][], smallerCount: (p: number) => number) {
    this.field = field;
    this.tables = tables;
    this.smallerCost = (p) => OUT_OF_TURN * smallerCount(p);
    this.marks = field.scratch('marks');
    this.repeats = field.scratch('repeats');
    this.costs = zeros(tables.length);
    for (let t = 0; t < tables.length; t++) this.recount(t);
  }

  private mark(table: number[], on: boolean): void {
    const { marks, field } = this;
    const { opponents, opponentCounts, opponentStride } = field.met;
    for (let seat = 0; seat < table.length; seat++) {
      const p = table[seat]!;
      const one = 1 << (BITS * seat);
      const group = field.played === 0 ? field.apart[p]! : 0;
      if (group !== 0) marks[group] = on ? marks[group]! | one : 0;
      const end = p * opponentStride + opponentCounts[p]!;
      for (let at = p * opponentStride; at < end; at++) {
        const before = marks[opponents[at]!]!;
        marks[opponents[at]!] = !on ? 0 : timesAt(before, seat) < MOST ? before + one : before;
      }
    }
  }

  private marksOf(p: number): number {
    return this.marks[this.field.played === 0 ? this.field.apart[p]! : p]!;
  }

  /** Returns the spread of points and the cost of a smaller table, with `p` in `seat`. */
  private costWith(table: number[], seat: number, p: number): number {
    const { points, record } = this.field;
    const isSmaller = table.length < record.tableSize;
    let high = -Infinity;
    let low = Infinity;
    let cost = 0;
    for (let s = 0; s < table.length; s++) {
      const player = s === seat ? p : table[s]!;
      if (points[player]! > high) high = points[player]!;
      if (points[player]! < low) low = points[player]!;
      if (isSmaller) cost += this.smallerCost(player);
    }
    return cost + high - low;
  }

  private recount(t: number): void {
    const table = this.tables[t]!;
    let cost = this.costWith(table, 0, table[0]!);
    this.mark(table, true);
    for (let seat = 0; seat < table.length; seat++) {
      const marks = this.marksOf(table[seat]!);
      const own = costOf(marks) - costAt(marks, seat);
      this.repeats[table[seat]!] = own;
      cost += own / 2;
    }
    this.mark(table, false);
    this.total += cost - this.costs[t]!;
    this.costs[t] = cost;
  }

  private exchange([t, seat, u, otherSeat]: Swap): void {
    const p = this.tables[t]![seat]!;
    this.tables[t]![seat] = this.tables[u]![otherSeat]!;
    this.tables[u]![otherSeat] = p;
    this.recount(t);
    this.recount(u);
  }

  /**
   * Returns the swap that saves the most between table `t` and those within `reach`. Among equals,
   * the nearest wins.
   */
  private bestSwap(t: number, reach: number): Swap | undefined {
    const { tables, repeats, theirMarks, arriving } = this;
    const table = tables[t]!;
    const ownCost = this.costWith(table, 0, table[0]!);
    let best: Swap | undefined;
    let bestChange = -1e-6;
    this.mark(table, true);
    for (let step = 1; step <= 2 * reach; step++) {
      const u = step % 2 === 1 ? t + (step + 1) / 2 : t - step / 2;
      if (u < 0 || u >= tables.length) continue;
      const other = tables[u]!;
      const before = ownCost + this.costWith(other, 0, other[0]!);
      // `arriving` is the cost of each player's meetings at this table, less those that they leave
      // behind at their own.
      for (let otherSeat = 0; otherSeat < other.length; otherSeat++) {
        const q = other[otherSeat]!;
        theirMarks[otherSeat] = this.marksOf(q);
        arriving[otherSeat] = costOf(theirMarks[otherSeat]!) - repeats[q]!;
      }
      for (let seat = 0; seat < table.length; seat++) {
        const p = table[seat]!;
        let leaving = -repeats[p]!;
        for (let s = 0; s < other.length; s++) leaving += costAt(theirMarks[s]!, seat);
        for (let otherSeat = 0; otherSeat < other.length; otherSeat++) {
          const q = other[otherSeat]!;
          const apart = 2 * costAt(theirMarks[otherSeat]!, seat);
          let change = leaving + arriving[otherSeat]! - apart - before;
          if (change >= bestChange) continue;
          change += this.costWith(table, seat, q) + this.costWith(other, otherSeat, p);
          if (change < bestChange) [best, bestChange] = [[t, seat, u, otherSeat], change];
        }
      }
    }
    this.mark(table, false);
    return best;
  }

  private descend(pending: number[]): void {
    for (let t = pending.pop(); t !== undefined; t = pending.pop()) {
      if (this.costs[t] === 0) continue;
      const swap =
        this.bestSwap(t, NEAR) ?? (this.costs[t]! >= REPEAT ? this.bestSwap(t, FAR) : undefined);
      if (!swap) continue;
      this.exchange(swap);
      this.journal.push(swap);
      pending.push(swap[2], t);
    }
  }

  private kick(t: number, random: Random): void {
    const { tables } = this;
    const touched = [t];
    for (let swaps = SWAPS_PER_KICK; swaps > 0; swaps--) {
      const from = touched.at(-1)!;
      const first = Math.max(0, from - NEAR);
      const pick = first + below(Math.min(tables.length - 1, from + NEAR) - first, random);
      const u = pick >= from ? pick + 1 : pick;
      const swap: Swap = [
        from,
        below(tables[from]!.length, random),
        u,
        below(tables[u]!.length, random),
      ];
      this.exchange(swap);
      this.journal.push(swap);
      touched.push(u);
    }
    this.descend(touched.reverse());
  }

  /** Stops early at `bound`, a cost that no pairing can beat. */
  run(bound: number, kickCount: number, random: Random): void {
    const all = this.tables.map((_, t) => t);
    if (all.length < 2) return;
    this.descend(all.toReversed());
    this.journal = [];
    let costly = all;
    const most = all.length === 2 ? Math.min(kickCount, KICKS_FOR_TWO) : kickCount;
    for (let kicks = 0; kicks < most && this.total > bound; kicks++) {
      if (kicks % 20 === 0) {
        costly = all.filter((t) => this.costs[t]! >= REPEAT);
        if (costly.length === 0) costly = all.filter((t) => this.costs[t]! > 0);
      }
      const before = this.total;
      const swapsBefore = this.journal.length;
      this.kick(costly[below(costly.length, random)]!, random);
      if (this.total < before) this.journal = [];
      else if (this.total > before) this.undoTo(swapsBefore);
    }
    // Equally good pairings were only steps of the search. The first is restored because it keeps
    // the order inside a point group.
    this.undoTo(0);
  }

  private undoTo(swaps: number): void {
    while (this.journal.length > swaps) this.exchange(this.journal.pop()!);
  }
}
