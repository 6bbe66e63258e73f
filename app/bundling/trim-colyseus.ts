// A screen only reads the room's state, but Colyseus' client also carries all that writes one, in
// classes that no bundler can take apart. The build empties those functions. It fails if an upgrade
// moves one, and test/app/trimmed-client.test.ts decodes with what is left.
import type { Plugin } from 'vite';
import { emptied } from './emptied.ts';

const membersOf = (owner: string, names: string): string[] =>
  names.split(' ').map((name) => `${owner}.${name}`);

const SCHEMA = '@colyseus/schema/build/index.mjs';

export const UNUSED: Record<string, string[]> = {
  [SCHEMA]: [
    // These track and encode changes.
    'ChangeTree.*',
    'Reflection.encode',
    'encodeSchemaOperation',
    'encodeKeyValueOperation',
    'encodeArray',
    'assertType',
    'assertInstanceType',
    ...membersOf('Schema', '[$filter] restore setDirty clone toJSON'),
    ...membersOf('MapSchema', '[$filter] [$onEncodeEnd] set delete'),
    ...membersOf('MapSchema', 'getOrInsert getOrInsertComputed toJSON'),
    'encode',
    // A screen brings its own schemas, which have no subclass, no view and only maps.
    'Reflection.decode',
    'TypeContext.*',
    ...membersOf(
      'Metadata',
      'setTag isDeprecated init isValidInstance getFields hasViewTagAtIndex',
    ),
    'view',
    'isTSEnum',
    'decodeArray',
    'ArraySchema',
    'CollectionSchema',
    'SetSchema',
    // These are for debugging and for callbacks.
    ...membersOf('ReferenceTracker', 'addCallback removeCallback'),
    ...membersOf('Schema', 'debugRefIds debugRefIdEncodingOrder debugChanges debugChangesDeep'),
  ],
  '@colyseus/sdk/build/Room.mjs': membersOf(
    'Room',
    'send sendBytes sendUnreliable ping retryReconnection',
  ),
  '@colyseus/sdk/build/transport/H3Transport.mjs': ['H3TransportTransport', 'FrameReassembler'],
  '@colyseus/msgpackr/unpack.js': [
    // These are shortcuts, and the plain way is taken when they give nothing.
    'shortStringInJS',
    'longStringInJS',
    // The room packs neither records nor anything that JSON lacks.
    'recordDefinition',
    'createStructureReader',
    'loadStructures',
    'saveState',
    'restoreStructures',
    'readBin',
    'readExt',
    ...membersOf('Unpackr', 'unpackMultiple _mergeStructures'),
    ...['42', '62', '65', '69', '70', '74', '78', 'ff'].map((id) => `currentExtensions[0x${id}]`),
  ],
};

/** The schema reads a text letter by letter, which for a hall's names stalls a slow phone. */
const NATIVE_READ = `{
  return new TextDecoder('utf-8', { ignoreBOM: true })
    .decode(bytes.subarray(it.offset, (it.offset += length)));
}`;

export function trimmed(file: string, code: string): string | undefined {
  const rest = UNUSED[file] && emptied(code, UNUSED[file]);
  return rest && file === SCHEMA ? emptied(rest, ['utf8Read'], NATIVE_READ) : rest;
}

export const trimColyseus: Plugin = {
  name: 'trim-colyseus',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /@colyseus/ },
    handler: (code, id) => trimmed(id.split('node_modules/').at(-1)!, code),
  },
};
