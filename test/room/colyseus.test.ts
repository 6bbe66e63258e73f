// server/rooms/colyseus.ts writes a schema's patches by itself, and reaches into a room.
import { ClientState, Protocol, Room } from '@colyseus/core';
import { Decoder, Encoder } from '@colyseus/schema';
import { WebSocketClient } from '@colyseus/ws-transport';
import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Sender } from 'ws';
import {
  flag,
  fraction,
  list,
  nullable,
  read,
  record,
  text,
  whole,
} from '../../server/protocol/shapes.ts';
import { patchOf, sendFrame } from '../../server/rooms/colyseus.ts';
import { framed } from '../../server/rooms/framing.ts';
import { holds } from '../support/property.ts';

const test = suite("What relies on Colyseus' internals");

const item = record({ name: text, on: flag });
const shape = record({
  count: whole,
  share: fraction,
  inner: nullable(record({ name: nullable(text), words: list(text) })),
  items: list(item),
});

const word = fc.string({ unit: 'grapheme', maxLength: 40 });
const some = (fields, requiredKeys = []) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });
const other = fc.oneof(word, fc.constant(null), fc.array(fc.nat(2), { maxLength: 2 }));
const value = some(
  {
    count: fc.maxSafeInteger(),
    share: fc.double({ min: 0.001, max: 1e6, noNaN: true }),
    inner: fc.option(some({ name: fc.option(word), words: fc.array(word), other }, ['name'])),
    items: fc.array(some({ name: word, on: fc.boolean(), other, another: other })),
    other,
  },
  ['inner'],
);

test("Colyseus' Decoder follows any run of values, and lets go of all that has left", () => {
  holds(200, fc.array(value, { maxLength: 8 }), (values) => {
    const decoder = new Decoder(new shape.type());
    let [before, reading] = [];
    for (const after of [...values, { inner: null }]) {
      decoder.decode(patchOf(shape, before, (before = after)));
      reading = read(shape, decoder.state, reading);
      assert.equal(reading.value, after);
      assert.is(patchOf(shape, after, structuredClone(after)).length, 0);
    }
    assert.is(decoder.root.refs.size, 1);
  });
});

test("a patch has the bytes that Colyseus' Encoder gives", () => {
  const plain = { count: 70_000, share: 0.1 };
  const encoder = new Encoder(new shape.type(plain));
  assert.equal([...patchOf(shape, undefined, plain)], [...encoder.encode()]);
});

test('half a surrogate pair spoils nothing after it', () => {
  const decoder = new Decoder(new item.type());
  decoder.decode(patchOf(item, undefined, { name: 'a\ud83c', on: true }));
  assert.equal(read(item, decoder.state).value, { name: 'a\ufffd', on: true });
});

test('the listing and the kinds of message are where they were', () => {
  // A room's metadata is documented, and is read from its listing.
  assert.is(Object.assign(new Room(), { _listing: { metadata: 'kept' } }).metadata, 'kept');
  assert.equal(
    [Protocol.ROOM_STATE, Protocol.ROOM_STATE_PATCH, Protocol.ROOM_DATA_BYTES],
    [14, 15, 17],
  );
});

test("a frame's pieces reach the socket unread", () => {
  const [pieces, sent] = [[Buffer.of(1), Buffer.of(2)], []];
  const client = new WebSocketClient('id', { send: (message) => sent.push(message) });
  client.state = ClientState.JOINED;
  sendFrame(client, pieces);
  assert.is(sent[0], pieces);
});

test('a message of any length, whole or in pieces, is framed as ws frames it', () => {
  for (const length of [0, 125, 126, 2_048, 2_049, 65_535, 65_536, 2 ** 24 + 3]) {
    const message = Buffer.alloc(length, 'Tablecall');
    const expected = Buffer.concat(Sender.frame(message, { fin: true, opcode: 2 }));
    for (const given of [message, [message.subarray(0, 3), message.subarray(3)]])
      assert.ok(Buffer.concat(framed(given)).equals(expected), `${length} bytes`);
  }
});

test.run();
