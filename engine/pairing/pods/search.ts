import { below, type Random } from '../../random.ts';
import { zeros } from '../../columns.ts';
import type { Field } from '../field.ts';

/** A smaller table twice outweighs any repeat opponents, and one of those any spread of points. */
const SMALLER_AGAIN = 1e9;
const REPEAT = 1e5;
/** How many tables up and down a swap is sought: nearby first, further for a fault that stays. */
const NEAR = 6;
const FAR = 64;
/** The search is bounded in steps, never in time, so that a record always gives the same Round. */
export const KICKS = 400;
const SWAPS_PER_KICK = 3;

function bitCount(mask: number): number {
  let count = 0;
  for (; mask !== 0; mask &= mask - 1) count++;
  return count;
}

type Swap = [table: number, seat: number, otherTable: number, otherSeat: number];

/** Improves pods in place by swapping players, with random kicks to get out of a local best. */
export class PodSearch {
  private readonly field: Field;
  private readonly tables: number[][];
  /** What a player costs at a smaller table. */
  private readonly smallerCost: (p: number) => number;
  /** Which Seats of the marked table should not meet a player, or in Round 1 a group. */
  private readonly marks: number[];
  /** How many at a player's own table they should not meet. */
  private readonly repeats: number[];
  private readonly costs: number[];
  private total = 0;
  /** The swaps since the last improvement. */
  private journal: Swap[] = [];

  constructor(field: Field, tables: number[][], smallerCount: (p: number) => number) {
    this.field = field;
    this.tables = tables;
    this.smallerCost = (p) => SMALLER_AGAIN * smallerCount(p);
    this.marks = zeros(field.sheets.size + 1);
    this.repeats = zeros(field.sheets.size);
    this.costs = zeros(tables.length);
    for (let t = 0; t < tables.length; t++) this.recount(t);
  }

  private mark(table: number[], on: boolean): void {
    const { marks, field } = this;
    const { opponents, opponentCounts, opponentStride } = field.sheets;
    for (let seat = 0; seat < table.length; seat++) {
      const p = table[seat]!;
      const group = field.played === 0 ? field.apart[p]! : 0;
      if (group !== 0) marks[group] = on ? marks[group]! | (1 << seat) : 0;
      const end = p * opponentStride + opponentCounts[p]!;
      for (let at = p * opponentStride; at < end; at++) {
        marks[opponents[at]!] = on ? marks[opponents[at]!]! | (1 << seat) : 0;
      }
    }
  }

  private marksOf(p: number): number {
    return this.marks[this.field.played === 0 ? this.field.apart[p]! : p]!;
  }

  /** The spread of points and the cost of a smaller table, with `p` in `seat`. */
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
      const count = bitCount(this.marksOf(table[seat]!) & ~(1 << seat));
      this.repeats[table[seat]!] = count;
      cost += (REPEAT * count) / 2;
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

  /** The swap that saves the most between table `t` and those within `reach`; the nearest of equals. */
  private bestSwap(t: number, reach: number): Swap | undefined {
    const { tables, repeats } = this;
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
      for (let seat = 0; seat < table.length; seat++) {
        const p = table[seat]!;
        let met = 0;
        for (const q of other) met += (this.marksOf(q) >> seat) & 1;
        for (let otherSeat = 0; otherSeat < other.length; otherSeat++) {
          const q = other[otherSeat]!;
          const mask = this.marksOf(q);
          const moreRepeats =
            met - ((mask >> seat) & 1) + bitCount(mask & ~(1 << seat)) - repeats[p]! - repeats[q]!;
          let change = REPEAT * moreRepeats - before;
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
    for (let kicks = 0; kicks < kickCount && this.total > bound; kicks++) {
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
    // Equally good pairings were only a way onwards: the first keeps the order inside a point group.
    this.undoTo(0);
  }

  private undoTo(swaps: number): void {
    while (this.journal.length > swaps) this.exchange(this.journal.pop()!);
  }
}
