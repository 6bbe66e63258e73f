import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { refuse } from '../protocol/refusals.ts';
import { scryfallCard, type ScryfallCard } from './scryfall-card.ts';

const GZIP_FIRST_BYTE = 0x1f;
const LONGEST_LINE = 1_000_000;
const CHUNK_BYTES = 128 * 1024;

type Bytes = AsyncIterable<Uint8Array>;

/** Scryfall serves gzip, which browsers and file managers like to unpack. */
async function* unpacked(bytes: Bytes): Bytes {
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

function printingIn(line: string, number: number): ScryfallCard[] {
  // Older bulk files were one array, also with a card on each line.
  const json = line.trim().replace(/,$/, '');
  if (json === '' || json === '[' || json === ']') return [];
  try {
    return [scryfallCard.parse(JSON.parse(json))];
  } catch {
    return refuse('card-file-bad-line', { line: number });
  }
}

/**
 * Yields the printings of a bulk file, a few at a time. Throws if the file is damaged or cut off.
 */
export async function* printingsIn(bytes: Bytes): AsyncIterable<ScryfallCard[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  let number = 0;
  for await (const chunk of unpacked(bytes)) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split('\n');
    unfinished = lines.pop()!;
    yield lines.flatMap((line) => printingIn(line, ++number));
    if (unfinished.length > LONGEST_LINE) refuse('card-file-long-line', { line: number + 1 });
  }
  yield printingIn(unfinished, number + 1);
}
