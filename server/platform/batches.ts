/**
 * One step handles this much, so that other rooms' commits get in between and little is held at
 * once.
 */
export const BATCH_BYTES = 256 * 1024;

/**
 * A row costs this much beside its text, which also keeps a batch of short rows to about a hundred.
 */
export const ROW_BYTES = 2_000;

/** An item that is larger than a batch gets a batch to itself. */
export function* batchesOf<Item>(
  items: Iterable<Item>,
  bytesOf: (item: Item) => number,
): Generator<Item[]> {
  let [batch, bytes] = [[] as Item[], 0];
  for (const item of items) {
    const more = bytesOf(item);
    if (batch.length > 0 && bytes + more > BATCH_BYTES) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += more;
  }
  if (batch.length > 0) yield batch;
}

/**
 * Reads rows that may be large. A first query lists their keys and sizes, and `read` fetches one
 * batch at a time.
 */
export async function* readInBatches<Key, Row>(
  listed: PromiseLike<{ key: Key; bytes: number }[]> | { key: Key; bytes: number }[],
  read: (keys: Key[]) => PromiseLike<Row[]>,
): AsyncGenerator<Row> {
  for (const batch of batchesOf(await listed, ({ bytes }) => bytes + ROW_BYTES)) {
    yield* await read(batch.map(({ key }) => key));
  }
}
