const SLAB_BYTES = 1 << 16;

let slab: ArrayBuffer | undefined;
let used = 0;

interface ColumnType<T> {
  new (length: number): T;
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
}

/**
 * Returns a new typed array of zeros. A buffer of its own takes longer to allocate than a small
 * event does to rank, so short ones are cut from a shared slab, no part of which is ever handed out
 * twice.
 */
export function column<T>(Type: ColumnType<T>, length: number): T {
  const bytes = (length * Type.BYTES_PER_ELEMENT + 7) & ~7;
  if (bytes > SLAB_BYTES / 2) return new Type(length);
  if (!slab || used + bytes > SLAB_BYTES) {
    slab = new ArrayBuffer(SLAB_BYTES);
    used = 0;
  }
  used += bytes;
  return new Type(slab, used - bytes, length);
}

/** Returns a plain array of zeros, which is the quickest to make for a few whole numbers. */
export function zeros(length: number): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = 0;
  return values;
}

/** Returns the whole numbers from 0 up to `length`. */
export function upTo(length: number): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = i;
  return values;
}
