// All that relies on Colyseus beyond its documented API is here: the bytes of a schema's patch and
// of a message, and a room's private listing. test/room/colyseus.test.ts fails if an upgrade moves
// any of it.
import { matchMaker, Protocol, type Client, type Room, type Serializer } from '@colyseus/core';
import { encode, Encoder, OPERATION, Reflection } from '@colyseus/schema';
import { FRAME, roomState } from '../protocol/room-state.ts';
import type { LeafShape, ListShape, RecordShape, Shape } from '../protocol/shapes.ts';
import { memoize } from '../tournament/view/memoize.ts';

const SWITCH_TO_STRUCTURE = 255;
/** The references of a list's items lie this far apart, so a Part has at most so many others. */
const ITEM_STRIDE = 64;
/** No operation is longer than this, apart from its strings. */
const OPERATION_BYTES = 64;

type Fields = Record<string, unknown> | undefined;

// Colyseus' own Encoder needs a tree of tracked objects for each state, which for a hall's players
// takes longer than the sends. This one compares two plain values and keeps nothing.
let bytes = Buffer.allocUnsafeSlow(64 * 1024);
const at = { offset: 0 };
let structure = 0;

function makeRoom(length: number): void {
  if (at.offset + length <= bytes.length) return;
  const larger = Buffer.allocUnsafeSlow(2 * (at.offset + length));
  bytes.copy(larger, 0, 0, at.offset);
  bytes = larger;
}

function writeOperation(ref: number, operation: number): void {
  makeRoom(OPERATION_BYTES);
  if (ref !== structure) {
    bytes[at.offset++] = SWITCH_TO_STRUCTURE;
    encode.number(bytes, (structure = ref), at);
  }
  bytes[at.offset++] = operation;
}

function writeString(text: string): void {
  makeRoom(3 * text.length + OPERATION_BYTES);
  // Half a surrogate pair would be written longer than it is announced.
  encode.string(bytes, text.replace(/\p{Surrogate}/gu, '\uFFFD'), at);
}

function writeLeaf({ type }: LeafShape, value: unknown): void {
  if (type === 'string') writeString(value as string);
  else encode[type](bytes, value as number, at);
}

/** A structure's reference follows from its place in the Shape, so that none has to be stored. */
const layoutOf = memoize((shape: RecordShape) => {
  let next = 1;
  const fields = Object.entries(shape.fields).map(([key, own], index) => {
    const offset = next;
    next += refsIn(own);
    return { key, own, index, offset };
  });
  if (next >= ITEM_STRIDE) throw new Error('The Shape has too many records and lists.');
  return { fields, moreOffset: next };
});

function refsIn(shape: Shape): number {
  if (shape.kind === 'leaf') return 0;
  if (shape.kind === 'record') return layoutOf(shape).moreOffset + 1;
  if (shape.item.kind === 'record' && Object.values(shape.item.fields).some(refsIn))
    throw new Error("A list's items can have only leaves.");
  return 1 + refsIn(shape.item);
}

/** A field without a Shape keeps its index for the life of the process. */
const moreIndexes = new Map<string, number>();

function writeMore(shape: RecordShape, ref: number, before: Fields, after: Fields): void {
  const changed: string[] = [];
  for (const key in after)
    if (before?.[key] !== after[key] && !(key in shape.fields)) changed.push(key);
  for (const key in before) if (!(key in after!) && !(key in shape.fields)) changed.push(key);
  if (changed.length === 0) return;

  const { fields, moreOffset } = layoutOf(shape);
  let hasMap = hasMore(shape, before);
  for (const key of changed) {
    const [was, is] = [JSON.stringify(before?.[key]), JSON.stringify(after?.[key])];
    if (was === is) continue;
    if (!hasMap) {
      writeOperation(ref, fields.length | OPERATION.ADD);
      encode.number(bytes, ref + moreOffset, at);
      hasMap = true;
    }
    if (!moreIndexes.has(key)) moreIndexes.set(key, moreIndexes.size);
    writeEntry(ref + moreOffset, moreIndexes.get(key)!, key, was, is);
    if (is !== undefined) writeString(is);
  }
  if (hasMap && !hasMore(shape, after)) writeOperation(ref, fields.length | OPERATION.DELETE);
}

function hasMore({ fields }: RecordShape, value: Fields): boolean {
  for (const key in value) if (!(key in fields) && value[key] !== undefined) return true;
  return false;
}

function writeEntry(ref: number, index: number, key: string, was: unknown, is: unknown): void {
  const isNew = was === undefined;
  const change = isNew ? OPERATION.ADD : OPERATION.REPLACE;
  writeOperation(ref, is === undefined ? OPERATION.DELETE : change);
  encode.number(bytes, index, at);
  if (isNew) writeString(key);
}

/** Returns the value as the schema holds it, which is undefined for one that is left out. */
function held(shape: Shape, value: unknown): unknown {
  if (value !== undefined && shape.kind === 'leaf' && shape.pack) return shape.pack(value);
  return value ?? undefined;
}

/** A record or a list that stays is patched inside. Any other change is announced in its parent. */
const isAnnounced = (shape: Shape, was: unknown, is: unknown): boolean =>
  is === undefined || was === undefined || shape.kind === 'leaf';

function writeValue(shape: Shape, ref: number, was: unknown, is: unknown): void {
  if (is === undefined) return;
  if (shape.kind === 'leaf') return writeLeaf(shape, is);
  if (was === undefined) encode.number(bytes, ref, at);
  if (shape.kind === 'record') writeRecord(shape, ref, was as Fields, is as Fields);
  else writeList(shape, ref, was as unknown[], is as unknown[]);
}

function writeList(
  { item }: ListShape,
  ref: number,
  before: unknown[] = [],
  after: unknown[],
): void {
  const length = Math.max(before.length, after.length);
  for (let i = 0; i < length; i++) {
    if (before[i] === after[i]) continue;
    const [was, is] = [held(item, before[i]), held(item, after[i])];
    if (was === is) continue;
    if (isAnnounced(item, was, is)) writeEntry(ref, i, String(i), was, is);
    writeValue(item, ref + 1 + i * ITEM_STRIDE, was, is);
  }
}

function writeRecord(shape: RecordShape, ref: number, before: Fields, after: Fields): void {
  for (const { key, own, index, offset } of layoutOf(shape).fields) {
    if (before?.[key] === after![key]) continue;
    const [was, is] = [held(own, before?.[key]), held(own, after![key])];
    if (was === is) continue;
    if (isAnnounced(own, was, is))
      writeOperation(ref, index | (is === undefined ? OPERATION.DELETE : OPERATION.ADD));
    writeValue(own, ref + offset, was, is);
  }
  writeMore(shape, ref, before, after);
}

/**
 * Returns the schema's patch from one value to the next, and without a `before` its whole state.
 * The next call overwrites these bytes.
 */
export function patchOf(shape: RecordShape, before: object | undefined, after: object): Buffer {
  at.offset = structure = 0;
  writeRecord(shape, 0, before as Fields, after as Fields);
  return bytes.subarray(0, at.offset);
}

const prefix = Buffer.alloc(OPERATION_BYTES);

/** Returns a copy of the body, after the numbers as the schema writes them. */
export function prefixed(numbers: number[], body: Uint8Array = new Uint8Array()): Buffer {
  const head = { offset: 0 };
  for (const number of numbers) encode.number(prefix, number, head);
  const all = Buffer.allocUnsafe(head.offset + body.length);
  for (let i = 0; i < head.offset; i++) all[i] = prefix[i]!;
  all.set(body, head.offset);
  return all;
}

/** Every frame of a version starts with these bytes. */
export const frameHead = (version: number): Buffer =>
  prefixed([Protocol.ROOM_DATA_BYTES, FRAME, version]);

/**
 * Colyseus holds a frame back until the socket has acknowledged its join. It hands it to
 * transport.ts unread, so the pieces need not be copied together.
 */
export const sendFrame = (socket: Client, pieces: readonly Buffer[]): void =>
  socket.enqueueRaw(pieces as unknown as Buffer);

export const sendVersion = (sockets: Iterable<Client>, version: number): void => {
  const patch = prefixed([Protocol.ROOM_STATE_PATCH], patchOf(roomState, undefined, { version }));
  for (const socket of sockets) socket.enqueueRaw(patch);
};

const HANDSHAKE = Reflection.encode(new Encoder(new roomState.type()));

/** It gives a joining socket the room's state, and never goes through a room's sockets. */
export const versionSerializer = <State>(
  versionFor: (socket?: Client) => number,
): Serializer<State> => ({
  id: 'schema',
  handshake: () => HANDSHAKE,
  getFullState: (socket) =>
    prefixed([Protocol.ROOM_STATE], patchOf(roomState, undefined, { version: versionFor(socket) })),
  applyPatches: () => false,
  reset: () => {},
});

/** The room's own copy of its listing is used, because the driver's is gone if Redis restarted. */
export const reserveSeat = (room: Room, auth: object): Promise<matchMaker.ISeatReservation> =>
  matchMaker.reserveSeatFor(room['_listing'], {}, auth);
