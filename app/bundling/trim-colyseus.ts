// A screen only reads the room's state, but Colyseus' client also carries all that writes one, in
// classes that no bundler can take apart. The build empties those functions. It fails if an upgrade
// moves one, and test/app/trimmed-client.test.ts decodes with what is left.
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

const membersOf = (owner: string, names: string): string[] =>
  names.split(' ').map((name) => `${owner}.${name}`);

/** `Class.*` stands for all methods of a class. */
export const UNUSED: Record<string, string[]> = {
  '@colyseus/schema/build/index.mjs': [
    // These track and encode changes.
    'ChangeTree.*',
    'Reflection.encode',
    'encodeSchemaOperation',
    'encodeKeyValueOperation',
    'encodeArray',
    'assertType',
    'assertInstanceType',
    ...membersOf('Schema', '[$filter] restore setDirty'),
    ...membersOf('MapSchema', '[$filter] [$onEncodeEnd] set delete'),
    ...membersOf('MapSchema', 'getOrInsert getOrInsertComputed'),
    ...['utf8Write', 'string$1', 'number$1', 'int64$1', 'uint64$1', 'float32$1', 'float64$1'],
    // A screen brings its own schemas, and they have none of these collections.
    'Reflection.decode',
    'decodeArray',
    'ArraySchema.*',
    'CollectionSchema.*',
    'SetSchema.*',
    // These are for debugging and for callbacks.
    ...membersOf('ReferenceTracker', 'addCallback removeCallback'),
    'TypeContext.debug',
    ...membersOf('Schema', 'debugRefIds debugRefIdEncodingOrder debugChanges debugChangesDeep'),
  ],
  '@colyseus/sdk/build/Room.mjs': membersOf(
    'Room',
    'send sendBytes sendUnreliable ping retryReconnection',
  ),
  '@colyseus/sdk/build/transport/H3Transport.mjs': ['H3TransportTransport.*'],
  '@colyseus/msgpackr/unpack.js': [
    // These are shortcuts, and the plain way is taken when they give nothing.
    'shortStringInJS',
    'longStringInJS',
    // The room packs neither records nor anything that JSON lacks.
    'recordDefinition',
    'createStructureReader',
    'loadStructures',
    'saveState',
    ...membersOf('Unpackr', 'unpackMultiple _mergeStructures'),
    ...['42', '62', '65', '69', '70', '74', '78', 'ff'].map((id) => `currentExtensions[0x${id}]`),
  ],
};

/** Finds the body of each function by its name, and of each method as `Class.method`. */
function bodiesIn(code: string): Map<string, ESTree.Span> {
  const bodies = new Map<string, ESTree.Span>();
  const textOf = ({ start, end }: ESTree.Span): string => code.slice(start, end);
  function note(name: string, value: ESTree.Node | null): void {
    if (value && 'params' in value && 'body' in value && value.body) bodies.set(name, value.body);
  }
  new Visitor({
    FunctionDeclaration: (node) => note(node.id!.name, node),
    VariableDeclarator: ({ id, init }) => note(textOf(id), init),
    AssignmentExpression: ({ left, right }) => note(textOf(left), right),
    ClassDeclaration: ({ id, body }) => {
      for (const member of body.body) {
        if (member.type !== 'MethodDefinition') continue;
        const key = member.computed ? `[${textOf(member.key)}]` : textOf(member.key);
        note(`${id!.name}.${key}`, member.value);
      }
    },
  }).visit(parseSync('module.js', code).program);
  return bodies;
}

/** Returns a module's code with these functions emptied. */
export function emptied(code: string, names: string[]): string {
  const bodies = [...bodiesIn(code)];
  const spans = names.flatMap((name) => {
    const found = bodies.filter(([own]) => own === name || own.replace(/\..*/, '.*') === name);
    if (found.length === 0) throw new Error(`Colyseus no longer has ${name}.`);
    return found.map(([, span]) => span);
  });
  return spans
    .sort((a, b) => b.start - a.start)
    .reduce((rest, { start, end }) => `${rest.slice(0, start)}{}${rest.slice(end)}`, code);
}

export const trimColyseus: Plugin = {
  name: 'trim-colyseus',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /@colyseus/ },
    handler(code, id) {
      const names = UNUSED[id.split('node_modules/').at(-1)!];
      return names && emptied(code, names);
    },
  },
};
