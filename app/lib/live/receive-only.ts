// Stands in for MessagePack inside the Colyseus SDK, in the built app. Commands go over HTTP, so a
// screen never packs a message, and no phone needs to download the packer.
export { unpack } from '@colyseus/msgpackr/unpack';

/** The SDK borrows the packer's buffer for the one byte with which it joins and leaves. */
export class Packr {
  readonly buffer = new Uint8Array(1);

  encode(): void {}
}
