import { once } from 'node:events';
import { Protocol } from '@colyseus/sdk';
import { Decoder } from '@colyseus/schema';
import { WebSocket } from 'ws';
import { RoomState } from '../../../server/protocol/room-state.ts';
import { ViewReader } from '../../../server/protocol/view-reader.ts';

const frameHeaderBytes = (length: number) => (length < 126 ? 2 : length < 65_536 ? 4 : 10);

/**
 * A real socket that only writes down what arrives and when. Two thousand phones decoding on the
 * server's own two cores would be measured in its place, so they decode afterwards.
 */
export class Recorder {
  socket: WebSocket;
  /** On the wire, without TCP's own. */
  bytes = 0;
  /** When each state or patch arrived. */
  times: number[] = [];
  #ends: number[] = [];
  #tape = Buffer.allocUnsafeSlow(1 << 16);

  static async of(url: string) {
    const recorder = new Recorder(new WebSocket(url));
    await once(recorder.socket, 'open');
    return recorder;
  }

  /** Done once the full state is there. */
  static async inRoom(server, api: string, key: string) {
    const headers = { authorization: `Bearer ${key}` };
    const response = await fetch(`${server.url}${api}/socket`, { method: 'POST', headers });
    if (!response.ok) throw new Error(await response.text());
    const { processId, roomId, sessionId } = await response.json();
    const origin = server.url.replace('http', 'ws');
    const recorder = await Recorder.of(`${origin}/${processId}/${roomId}?sessionId=${sessionId}`);
    while (recorder.times.length === 0) await once(recorder.socket, 'message');
    return recorder;
  }

  constructor(socket: WebSocket) {
    this.socket = socket;
    socket.on('message', (data: Buffer) => {
      this.bytes += frameHeaderBytes(data.length) + data.length;
      if (data[0] === Protocol.JOIN_ROOM) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      if (data[0] === Protocol.ROOM_STATE || data[0] === Protocol.ROOM_STATE_PATCH)
        this.#keep(data);
    });
  }

  #keep(data: Buffer) {
    const start = this.#ends.at(-1) ?? 0;
    const end = start + data.length;
    if (end > this.#tape.length) {
      const longer = Buffer.allocUnsafeSlow(end + (1 << 17));
      this.#tape.copy(longer, 0, 0, start);
      this.#tape = longer;
    }
    data.copy(this.#tape, start);
    this.#ends.push(end);
    this.times.push(performance.now());
  }

  frame(index: number) {
    return this.#tape.subarray(this.#ends[index - 1] ?? 0, this.#ends[index]);
  }

  /** The view it ends with, and the version that each frame brought. */
  play() {
    const decoder = new Decoder(new RoomState());
    const versions = this.times.map((_, i) => {
      decoder.decode(this.frame(i), { offset: 1 });
      return decoder.state.version;
    });
    return { versions, view: new ViewReader().read(decoder.state) };
  }
}
