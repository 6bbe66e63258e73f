import { WebSocketTransport } from '@colyseus/ws-transport';
import type { IncomingMessage, Server } from 'node:http';
import { WebSocket } from 'ws';
import { LIMITS } from '../protocol/limits.ts';

/** A reader this far behind catches up sooner by joining afresh. */
const MAX_BACKLOG_BYTES = 32 * 1024 * 1024;

/** Colyseus sends slices of a buffer that it reuses, which a slow reader would get overwritten. */
class CopyingSocket extends WebSocket {
  override send(data: Uint8Array | string, ...rest: unknown[]): void {
    if (this.bufferedAmount > MAX_BACKLOG_BYTES) return this.terminate();
    return super.send(typeof data === 'string' ? data : Buffer.from(data), ...(rest as []));
  }
}

export function transportOn(
  server: Server,
  isOwnOrigin: (request: IncomingMessage) => boolean,
): WebSocketTransport {
  const transport = new WebSocketTransport({
    noServer: true,
    WebSocket: CopyingSocket as typeof WebSocket,
    maxPayload: LIMITS.requestBytes,
    // A phone in a pocket answers late; the page notices a dead link sooner, by missing ticks.
    pingInterval: 15_000,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnOrigin(req),
  });
  // In development Vite has sockets of its own on this server.
  return transport.attachToServer(server, {
    filter: ({ headers }) => !headers['sec-websocket-protocol']?.startsWith('vite-'),
  });
}
