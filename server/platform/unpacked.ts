import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

const GZIP_FIRST_BYTE = 0x1f;
const CHUNK_BYTES = 128 * 1024;

export type Bytes = AsyncIterable<Uint8Array>;

/** Reads a gzipped file, also after a browser or a file manager has unpacked it. */
export async function* unpacked(bytes: Bytes): Bytes {
  const chunks = bytes[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  async function* all(): Bytes {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  if (first.value[0] !== GZIP_FIRST_BYTE) return yield* all();
  const packed = Readable.from(all(), { objectMode: false });
  // Errors reach the reader of the last stream.
  yield* pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}
