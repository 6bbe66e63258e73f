import { zeros } from '../columns.ts';
import type { Column } from './ruleset.ts';

/** Equal figures can differ by this much for having been added up in another order. */
export const TOLERANCE = 1e-9;

/** Returns a negative number if `a` ranks above `b`. */
export type Comparison = (a: number, b: number) => number;

/** A span this short is left to the insertion sort. */
const SHORT = 12;
/**
 * The offset keeps the edges of buckets off simple fractions, where rounding would part equal
 * figures.
 */
const EDGE_OFFSET = Math.SQRT1_2;

/**
 * Sorts in place. For a short or nearly sorted list, it is several times as quick as the built-in
 * sort.
 */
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
 * Nearly sorts `order` in place by one column after another, highest first, in linear time. It
 * deals the numbers into buckets, and those again, until only short spans are out of order.
 */
export function roughSort(order: number[], columns: Column[]): number[] {
  const size = order.length;
  if (size <= SHORT) return order;
  const dealt = zeros(size);
  const bucketOf = zeros(size);
  const bucketAt = zeros(size);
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
      dealt[i] = order[i]!;
      const bucket = (bucketOf[i] = ((high - values[order[i]!]!) * scale + EDGE_OFFSET) | 0);
      starts[bucket + 1]!++;
    }
    for (let bucket = 1; bucket < count; bucket++) starts[bucket]! += starts[bucket - 1]!;
    for (let i = from; i < to; i++) {
      const at = from + starts[bucketOf[i]!]!++;
      order[at] = dealt[i]!;
      bucketAt[at] = bucketOf[i]!;
    }

    for (let start = from, end = from; start < to; start = end) {
      while (end < to && bucketAt[end] === bucketAt[start]) end++;
      if (end - start > SHORT) deal(start, end, depth);
    }
  }
  deal(0, size, 0);
  return order;
}

/** Sorts `order` in place by two columns of whole numbers, highest first. */
export function sortBy(order: number[], [first, second]: [Column, Column]): number[] {
  return insertionSort(
    roughSort(order, [first, second]),
    (a, b) => first[b]! - first[a]! || second[b]! - second[a]!,
  );
}
