// The built app reads the room with a trimmed copy of Colyseus' client. Here that copy reads what
// the whole library writes.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pack } from '@colyseus/msgpackr';
import { Encoder, schema } from '@colyseus/schema';
import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { emptied } from '../../app/bundling/emptied.ts';
import { trimmed, UNUSED } from '../../app/bundling/trim-colyseus.ts';
import { holds } from '../support/property.ts';
import { scratchFolder } from '../support/scratch.ts';

const test = suite('the trimmed Colyseus client');

const codeOf = (file) => trimmed(file, readFileSync(`node_modules/${file}`, 'utf8'));

function load(file) {
  const copy = join(scratchFolder(), `${basename(file)}.mjs`);
  writeFileSync(copy, codeOf(file));
  return import(pathToFileURL(copy).href);
}

function typesBy(define) {
  const Leaf = define({ text: 'string', count: 'number' });
  return { Leaf, State: define({ leaf: Leaf, leaves: { map: Leaf }, texts: { map: 'string' } }) };
}
const { Leaf, State } = typesBy(schema);

const plainLeaf = (leaf) => leaf && [leaf.text, leaf.count];
const plain = ({ leaf, leaves, texts }) => ({
  leaf: plainLeaf(leaf),
  leaves: Object.fromEntries([...leaves].map(([key, one]) => [key, plainLeaf(one)])),
  texts: Object.fromEntries(texts),
});

const CHANGES = [
  (state, text, count) => (state.leaf = new Leaf({ text, count })),
  (state) => (state.leaf = undefined),
  (state, text, count) => state.leaves.set(`${count}`, new Leaf({ text, count })),
  (state, text, count) => state.leaves.get(`${count}`)?.assign({ text }),
  (state, _, count) => state.leaves.delete(`${count}`),
  (state, text, count) => state.texts.set(`${count}`, text),
  (state, _, count) => state.texts.delete(`${count}`),
  (state) => state.texts.clear(),
];

test('every function to be emptied is still where it was', () => {
  for (const file of Object.keys(UNUSED)) codeOf(file);
  assert.throws(() => emptied('class Room {}', ['Room.send']), /no longer has Room.send/);
});

test('follows any run of changes to a state', async () => {
  const client = await load('@colyseus/schema/build/index.mjs');
  const ClientState = typesBy(client.schema).State;
  const step = fc.tuple(fc.constantFrom(...CHANGES), fc.string({ unit: 'grapheme' }), fc.nat(4));
  holds(100, fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const state = new State();
    const encoder = new Encoder(state);
    const decoder = new client.Decoder(new ClientState());
    decoder.decode(encoder.encodeAll());
    encoder.discardChanges();
    for (const [change, text, count] of steps) {
      change(state, text, count);
      decoder.decode(encoder.encode());
      encoder.discardChanges();
      assert.equal(plain(decoder.state), plain(state));
    }
  });
});

test('unpacks any message that JSON could hold', async () => {
  const { unpack } = await load('@colyseus/msgpackr/unpack.js');
  holds(300, fc.json({ stringUnit: 'grapheme' }), (json) => {
    // MessagePack renames this key and has no negative zero.
    const message = JSON.parse(JSON.stringify(JSON.parse(json.replaceAll('__proto__', 'proto'))));
    assert.equal(unpack(pack(message)), message);
  });
});

test.run();
