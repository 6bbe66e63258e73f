import { WebSocketTransport } from '@colyseus/ws-transport';
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import { LIMITS } from '../protocol/limits.ts';
import { framed, type Message } from './framing.ts';

/** A reader this far behind catches up sooner by joining afresh. */
const MAX_BACKLOG_BYTES = 32 * 1024 * 1024;
const MAX_BYTES_PER_WINDOW = 8 * LIMITS.requestBytes;
const WINDOW_MS = 10_000;
const POLICY_VIOLATION = 1008;

class BoundedSocket extends WebSocket {
  /** This is the one internal of `ws` in use. No socket gets a message if an upgrade moves it. */
  declare private readonly _socket: Duplex;
  #windowEnds = 0;
  #received = 0;

  /** Nothing is compressed, so `ws` holds no message back that this one could overtake. */
  override send(message: Message, options?: unknown, written?: (error?: Error) => void): void {
    if (this.bufferedAmount > MAX_BACKLOG_BYTES) return this.terminate();
    if (written) return super.send(message, options as object, written);
    if (this.readyState !== WebSocket.OPEN) return;
    const chunks = framed(message);
    if (chunks.length === 1) return void this._socket.write(chunks[0]);
    this._socket.cork();
    for (const chunk of chunks) this._socket.write(chunk);
    this._socket.uncork();
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...args);
    if (Date.now() > this.#windowEnds)
      [this.#windowEnds, this.#received] = [Date.now() + WINDOW_MS, 0];
    this.#received += (args[0] as Buffer).length;
    if (this.#received <= MAX_BYTES_PER_WINDOW) return super.emit(event, ...args);
    this.close(POLICY_VIOLATION, 'Too much was sent in too short a time.');
    return false;
  }
}

/** What is written to a connection in this turn of the event loop leaves as one packet. */
function gatherWrites(connection: Duplex): void {
  connection.cork();
  setImmediate(() => connection.uncork());
}

export function transportOn(
  server: Server,
  isOwnOrigin: (request: IncomingMessage) => boolean,
): WebSocketTransport {
  const transport = new WebSocketTransport({
    noServer: true,
    WebSocket: BoundedSocket as typeof WebSocket,
    perMessageDeflate: false,
    maxPayload: LIMITS.requestBytes,
    // A phone in a pocket answers late; the page notices a dead link sooner, by missing ticks.
    pingInterval: 15_000,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnOrigin(req),
  });
  // A join is six messages in two steps, and a hall that comes back pays for each write.
  server.on('upgrade', (_, connection) => {
    gatherWrites(connection);
    connection.once('data', () => gatherWrites(connection));
  });
  // In development Vite has sockets of its own on this server.
  return transport.attachToServer(server, {
    filter: ({ headers }) => !headers['sec-websocket-protocol']?.startsWith('vite-'),
  });
}
