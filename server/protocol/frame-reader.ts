import { decode, Decoder } from '@colyseus/schema';
import type { PartName, Parts } from './parts.ts';
import { partAt, SECTION, shapeOf } from './room-state.ts';
import { read, type Reading } from './shapes.ts';

/** Turns the frames of one socket into Parts. What has not changed stays the same object. */
export class FrameReader {
  /** These are the Parts whose tags the socket has named as held. */
  readonly held = new Map<string, unknown>();
  readonly #decoders = new Map<PartName, Decoder>();
  readonly #readings = new Map<PartName, Reading>();
  #parts = {} as Parts;

  read(frame: Uint8Array): { version: number; parts: Parts } {
    const at = { offset: 0 };
    const version = decode.number(frame, at);
    const parts: Partial<Record<PartName, unknown>> = { ...this.#parts };
    while (at.offset < frame.length) {
      const [head, length] = [decode.number(frame, at), decode.number(frame, at)];
      const body = frame.subarray(at.offset, (at.offset += length));
      const [name, kind] = [partAt(head >> 2), head & 3];
      if (kind === SECTION.dropped) delete parts[name];
      else if (kind === SECTION.held) parts[name] = this.held.get(String.fromCharCode(...body));
      else parts[name] = this.#decode(name, body, kind === SECTION.whole);
    }
    this.#parts = parts as Parts;
    return { version, parts: this.#parts };
  }

  #decode(name: PartName, body: Uint8Array, isWhole: boolean): unknown {
    const shape = shapeOf(name);
    if (isWhole) this.#decoders.set(name, new Decoder(new shape.type()));
    const decoder = this.#decoders.get(name)!;
    decoder.decode(body);
    const reading = read(shape, decoder.state, this.#readings.get(name));
    this.#readings.set(name, reading);
    return reading.value;
  }
}
