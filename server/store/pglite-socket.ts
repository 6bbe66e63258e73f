import type { PGlite } from '@electric-sql/pglite';
import { Duplex } from 'node:stream';
import { logError } from '../log.ts';

const LENGTH_BYTES = 4;
const TERMINATE = 'X'.charCodeAt(0);
const LAST_WORDS = ['SPANIC\0VPANIC\0', 'SFATAL\0VFATAL\0'];

/** Emscripten throws numbers and statuses; the driver and its callers need an error with a code. */
export function failure(cause: unknown): never {
  const message = `The embedded database failed: ${(cause as Error)?.message ?? String(cause)}`;
  // The driver tells its callers no more than that the connection closed.
  logError('in the embedded database', message);
  throw Object.assign(new Error(message), { code: 'EIO' });
}

/** Speaks Postgres' wire protocol to PGlite in this process, so that one driver serves both. */
export function socketTo(db: PGlite): Duplex {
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
    const replies: Buffer[] = [];
    for (let message = nextMessage(); message; message = nextMessage()) {
      // Copied at once, as PGlite reuses the memory for its next reply.
      if (message[0] !== TERMINATE) replies.push(Buffer.from(await db.execProtocolRaw(message)));
    }
    const reply = Buffer.concat(replies);
    // Postgres hangs up after such an error; PGlite would leave the driver waiting for ever.
    if (LAST_WORDS.some((words) => reply.includes(words))) {
      throw new Error(/\0M([^\0]*)/.exec(reply.toString())?.[1]);
    }
    // A turn of the event loop between queries keeps sockets and clocks served during long jobs.
    if (reply.length > 0) setImmediate(() => socket.push(reply));
  }

  const socket: Duplex = new Duplex({
    read(): void {},
    write(chunk: Buffer, _, done): void {
      answer(chunk)
        .catch(failure)
        .then(() => done(), done);
    },
    final(done): void {
      setImmediate(() => socket.push(null));
      done();
    },
  });
  return socket;
}
