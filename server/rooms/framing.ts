// `ws` frames a message anew for each socket, and writes its head and body apart. For a hall that
// costs a third of the sending.

/** A Message is its bytes, whole or in pieces. Neither may change once it has been sent. */
export type Message = Uint8Array | readonly Uint8Array[];

const WHOLE_BINARY = 0x82;
/** Up to this length, copying the pieces together is quicker than writing each. */
const JOINED_BYTES = 2_048;

/** RFC 6455, section 5.2, gives the length in 7, 16 or 64 bits. */
function headOf(length: number): number[] {
  if (length < 126) return [WHOLE_BINARY, length];
  if (length < 2 ** 16) return [WHOLE_BINARY, 126, length >> 8, length];
  return [WHOLE_BINARY, 127, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length];
}

function frame(pieces: readonly Uint8Array[]): Uint8Array[] {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const head = headOf(length);
  if (length > JOINED_BYTES) return [Buffer.from(head), ...pieces];
  const joined = Buffer.allocUnsafe(head.length + length);
  let offset = 0;
  for (const byte of head) joined[offset++] = byte;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return [joined];
}

let last: { message: Message; chunks: Uint8Array[] } | undefined;

/** Returns what to write for a message. One that goes to many sockets in a row is framed once. */
export function framed(message: Message): Uint8Array[] {
  if (last?.message !== message)
    last = { message, chunks: frame(message instanceof Uint8Array ? [message] : message) };
  return last.chunks;
}
