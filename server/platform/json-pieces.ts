const PIECE_LENGTH = 64 * 1024;

const whole = (value: unknown): string => JSON.stringify(value) ?? 'null';

async function* tokensOf(value: unknown, depth: number): AsyncGenerator<string> {
  if (depth === 0 || typeof value !== 'object' || value === null || 'toJSON' in value) {
    return yield whole(value);
  }
  let separator = '';
  if (Array.isArray(value) || Symbol.asyncIterator in value) {
    yield '[';
    for await (const item of value as AsyncIterable<unknown>) {
      // This spares a generator for each of 10,000 items.
      if (depth === 1) yield separator + whole(item);
      else {
        yield separator;
        yield* tokensOf(item, depth - 1);
      }
      separator = ',';
    }
    return yield ']';
  }
  yield '{';
  for (const [key, field] of Object.entries(value)) {
    if (field === undefined) continue;
    yield `${separator}${JSON.stringify(key)}:`;
    yield* tokensOf(field, depth - 1);
    separator = ',';
  }
  yield '}';
}

/**
 * Works like `JSON.stringify` for a value that is too large to be one string. Above `depth` the
 * value is taken apart, and an async iterable there is a list whose items are fetched as they are
 * written.
 */
export async function* jsonPieces(value: object, depth: number): AsyncGenerator<string> {
  let piece = '';
  for await (const token of tokensOf(value, depth)) {
    piece += token;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
