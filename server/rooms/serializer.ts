import { SchemaSerializer } from '@colyseus/core';
import type { RoomState } from '../protocol/room-state.ts';

// All rooms share one buffer, as buffers large enough for a hall would cost each small room
// megabytes. A state that is larger still makes Colyseus grow another, with a warning.
const scratch = Buffer.allocUnsafeSlow(16 * 1024 * 1024);

/**
 * Colyseus sends slices of a buffer that it reuses, which a slow reader would get overwritten. One
 * copy of each patch and full state serves every socket.
 */
export class CopyingSerializer extends SchemaSerializer<RoomState> {
  override reset(state: RoomState): void {
    super.reset(state);
    const { encoder } = this;
    const encode = encoder.encode.bind(encoder);
    encoder.encode = (position, view, own = encoder.sharedBuffer, ...rest) => {
      const buffer = own.length > scratch.length ? own : scratch;
      // Colyseus has put the kind of message there already.
      buffer.set(own.subarray(0, position?.offset ?? 0));
      return Buffer.from(encode(position, view, buffer, ...rest));
    };
  }
}
