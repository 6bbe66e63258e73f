import { Duplex } from 'node:stream';
import type { Pglite } from './pglite.ts';

const LENGTH_BYTES = 4;
const TERMINATE = 'X'.charCodeAt(0);

/** Speaks Postgres' wire protocol to PGlite in this process, so that one driver serves both. */
export function socketTo(db: Pglite): Duplex {
  let unread: Buffer = Buffer.alloc(0);
  // Every message begins with a type byte, except the very first.
  let typeBytes = 0;

  function nextMessage(): Buffer | undefined {
    if (unread.length < typeBytes + LENGTH_BYTES) return undefined;
    const size = typeBytes + unread.readInt32BE(typeBytes);
    if (unread.length < size) return undefined;
    const message = unread.subarray(0, size);
    unread = unread.subarray(size);
    typeBytes = 1;
    return message;
  }

  async function answer(chunk: Buffer): Promise<void> {
    unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
    const replies: Buffer[][] = [];
    for (let message = nextMessage(); message; message = nextMessage()) {
      if (message[0] !== TERMINATE) replies.push(await db.send(message));
    }
    const reply = Buffer.concat(replies.flat());
    // A turn of the event loop between queries keeps sockets and clocks served during long jobs.
    if (reply.length > 0) setImmediate(() => socket.push(reply));
  }

  const socket: Duplex = new Duplex({
    read(): void {},
    write(chunk: Buffer, _, done): void {
      answer(chunk).then(() => done(), done);
    },
    final(done): void {
      setImmediate(() => socket.push(null));
      done();
    },
  });
  return socket;
}
