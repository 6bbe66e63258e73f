import { SchemaSerializer } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import type { RoomState } from '../protocol/room-state.ts';

// Enough for a hall; a larger state grows its buffer, with a warning. Unused pages cost no memory.
Encoder.BUFFER_SIZE = 1024 * 1024;

/**
 * Colyseus sends slices of a buffer that it reuses, which a slow reader would get overwritten. One
 * copy of each patch and full state serves every socket.
 */
export class CopyingSerializer extends SchemaSerializer<RoomState> {
  override reset(state: RoomState): void {
    super.reset(state);
    const encode = this.encoder.encode.bind(this.encoder);
    this.encoder.encode = (...args) => Buffer.from(encode(...args));
  }
}
