import { once } from 'node:events';
import type { Socket } from 'node:net';
import { decode, Reflection } from '@colyseus/schema';
import { Protocol } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import { post } from './client.ts';

/**
 * A real socket that only writes down what arrives and when, for Tablecall and the baseline alike.
 * Thousands of phones that decode on the server's own machine would be measured in its place, so
 * they decode afterwards.
 */
export class Recorder {
  readonly socket: WebSocket;
  /** These are the times at which news arrived. A tick of the clock is no news. */
  readonly times: number[] = [];
  readonly #ends: number[] = [];
  #tape: Buffer | undefined;
  #handshake: Buffer;
  #connection: Socket;

  /** Resolves with the first news. Without `tape`, only the times are kept. */
  static async of(url: string, { tape = false } = {}) {
    const recorder = new Recorder(new WebSocket(url), tape);
    while (recorder.times.length === 0) await once(recorder.socket, 'message');
    return recorder;
  }

  static async inRoom(server, api: string, key: string, { asking = {}, tape = false } = {}) {
    const { processId, roomId, sessionId } = await post(`${server.url}${api}/socket`, key, asking);
    const origin = server.url.replace('http', 'ws');
    return Recorder.of(`${origin}/${processId}/${roomId}?sessionId=${sessionId}`, { tape });
  }

  constructor(socket: WebSocket, tape: boolean) {
    this.socket = socket;
    if (tape) this.#tape = Buffer.allocUnsafeSlow(1 << 12);
    // A socket that breaks later is missed by whatever waits for its news.
    socket.on('error', () => {});
    socket.on('upgrade', (response) => (this.#connection = response.socket));
    socket.on('message', (data: Buffer) => {
      if (data[0] === Protocol.JOIN_ROOM) {
        this.#handshake = data;
        socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      } else if (data[0] !== Protocol.ROOM_DATA) {
        this.times.push(performance.now());
        if (this.#tape) this.#keep(data);
      }
    });
  }

  /** Counts all that has come in, with the frames' headers and the pings. */
  get bytes() {
    return this.#connection.bytesRead;
  }

  #keep(data: Buffer) {
    const start = this.#ends.at(-1) ?? 0;
    const end = start + data.length;
    if (end > this.#tape.length) {
      const longer = Buffer.allocUnsafeSlow(2 * end);
      this.#tape.copy(longer, 0, 0, start);
      this.#tape = longer;
    }
    data.copy(this.#tape, start);
    this.#ends.push(end);
  }

  frames() {
    return this.#ends.map((end, i) => this.#tape.subarray(this.#ends[i - 1] ?? 0, end));
  }

  /** Gives the version that each frame of a room brought, at its head or in the room's state. */
  versions(): number[] {
    const serializerAt = 2 + this.#handshake[1];
    const offset = serializerAt + 1 + this.#handshake[serializerAt];
    const decoder = Reflection.decode(this.#handshake, { offset });
    return this.frames().map((frame) => {
      if (frame[0] === Protocol.ROOM_DATA_BYTES) return decode.number(frame, { offset: 2 });
      decoder.decode(frame, { offset: 1 });
      return decoder.state.version;
    });
  }
}
