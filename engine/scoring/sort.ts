import { zeros } from '../columns.ts';
import type { Column } from './ruleset.ts';

/** Equal figures can differ by this much for having been added up in another order. */
export const TOLERANCE = 1e-9;

/** Negative where `a` ranks above `b`. */
export type Comparison = (a: number, b: number) => number;

/** A span this short is left to the insertion sort. */
const SHORT = 12;
/** Keeps the edges of buckets off simple fractions, where rounding would part equal figures. */
const EDGE_OFFSET = Math.SQRT1_2;

/** In place. For a list that is short or nearly sorted, several times as quick as the built-in sort. */
export function insertionSort(items: number[], compare: Comparison): number[] {
  for (let i = 1; i < items.length; i++) {
    const item = items[i]!;
    let at = i;
    for (; at > 0 && compare(item, items[at - 1]!) < 0; at--) items[at] = items[at - 1]!;
    items[at] = item;
  }
  return items;
}

/**
 * The numbers below `size`, nearly sorted by one column after another, highest first, in linear
 * time. It deals them into buckets, and those again, until only short spans are out of order.
 */
export function roughOrder(size: number, columns: Column[]): number[] {
  const order = zeros(size);
  for (let p = 0; p < size; p++) order[p] = p;
  const dealt = zeros(size);
  const bucketOf = zeros(size);
  const starts = zeros(size + 1);

  function deal(from: number, to: number, depth: number): void {
    const values = columns[depth];
    if (!values) return;
    let high = -Infinity;
    let low = Infinity;
    for (let i = from; i < to; i++) {
      const value = values[order[i]!]!;
      if (value > high) high = value;
      if (value < low) low = value;
    }
    if (!(high - low > TOLERANCE && high - low < Infinity)) return deal(from, to, depth + 1);

    const count = to - from;
    const scale = (count - 1) / (high - low);
    for (let bucket = 0; bucket <= count; bucket++) starts[bucket] = 0;
    for (let i = from; i < to; i++) {
      const p = (dealt[i] = order[i]!);
      bucketOf[p] = ((high - values[p]!) * scale + EDGE_OFFSET) | 0;
      starts[bucketOf[p]! + 1]!++;
    }
    for (let bucket = 1; bucket < count; bucket++) starts[bucket]! += starts[bucket - 1]!;
    for (let i = from; i < to; i++) order[from + starts[bucketOf[dealt[i]!]!]!++] = dealt[i]!;

    for (let start = from, end = from; start < to; start = end) {
      while (end < to && bucketOf[order[end]!] === bucketOf[order[start]!]) end++;
      if (end - start > SHORT) deal(start, end, depth);
    }
  }
  if (size > SHORT) deal(0, size, 0);
  return order;
}
