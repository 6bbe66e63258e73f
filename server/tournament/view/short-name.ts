import { isNameSuffix } from './names.ts';

/** An Organizer may tell two Adas apart by typing "Ada No." and "Ada Ne.". */
const ABBREVIATED = /^(\p{L}\p{M}*){1,2}\.$/u;
const INITIAL = /^['"‘’“„]?(\p{L}\p{M}*)/u;

const isName = (word: string): boolean => INITIAL.test(word) && !isNameSuffix(word);

/** Returns "Ada N." for "Ada Novak", "Ada Maria Novak Jr.", "Novak, Ada" and "Ada.Novak". */
export function shortName(name: string): string {
  const plain = name.replace(/(\S)\s*\(.*\)/, '$1');
  const [before = '', after = ''] = plain.split(/\s*,\s*/);
  const ordered = after && !isNameSuffix(after) ? `${after} ${before}` : before || plain;
  const hasLast = ordered.split(/\s+/).slice(1).some(isName);
  const spaced = hasLast ? ordered : ordered.replace(/(.)[._](?=.)/g, '$1 ');
  const [first, ...rest] = spaced.split(/\s+/);
  const last = rest.findLast(isName);
  if (!last) return ordered;
  return `${first} ${ABBREVIATED.test(last) ? last : `${INITIAL.exec(last)![1]}.`}`;
}
