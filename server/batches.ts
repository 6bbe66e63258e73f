/** What one step handles, so that other rooms' commits get in between and little is held at once. */
export const BATCH_BYTES = 256 * 1024;

/** The first item, however large, and as many more as fit. */
export function firstBatch<Item>(items: Item[], bytesOf: (item: Item) => number): Item[] {
  let bytes = 0;
  const end = items.findIndex((item, i) => (bytes += bytesOf(item)) > BATCH_BYTES && i > 0);
  return items.slice(0, end < 0 ? undefined : end);
}
