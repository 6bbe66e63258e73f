// The text of a large export, all its values and their checked copies do not fit in memory
// together. So it is parsed as it is read, and each Participant and Round is checked once it ends.
import { JSONParser } from '@streamparser/json';
import { checkedAhead, LONG_LISTS } from './format.ts';

const STRING_BUFFER_BYTES = 64 * 1024;

/** Works like `JSON.parse`, but its result is meant for `parseFile` alone. */
export function parseLarge(pieces: Iterable<string>): unknown {
  const paths = ['$', ...LONG_LISTS.map((field) => `$.${field}.*`)];
  const parser = new JSONParser({ paths, stringBufferSize: STRING_BUFFER_BYTES });
  let json: unknown;
  parser.onValue = ({ value, parent, stack }) => {
    if (!parent) json = value;
    if (!Array.isArray(parent)) return;
    (parent as unknown[])[parent.length - 1] = checkedAhead(String(stack[1]?.key), value);
  };
  for (const piece of pieces) parser.write(piece);
  if (!parser.isEnded) parser.end();
  return json;
}
