import type { ParticipantId } from '../../../engine/index.ts';
import type { ParticipantView } from '../../protocol/view.ts';

/** Two names with the same key look the same to a reader. */
export const nameKey = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

/** Returns the names to show. Namesakes carry their id, as in "Sam #7", which never changes. */
export function displayNames(participants: ParticipantView[]): Map<ParticipantId, string> {
  const keys = participants.map(({ name }) => nameKey(name));
  const counts = new Map<string | undefined, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return new Map(
    participants.map(({ id, name }, i) => [
      id,
      counts.get(keys[i]) === 1 ? name : `${name} #${id}`,
    ]),
  );
}

/** Without their full stop, Jun and Sen are last names. */
export const isNameSuffix = (word: string): boolean =>
  /^((jr|sr|ii|iii|iv)\.?|(jun|sen)\.)$/i.test(word);

/** Turns "Ada Novak Jr. #7" into "Novak, Ada Jr. #7". */
export function lastNameFirst(name: string): string {
  const words = name.split(' ');
  const last = words.findLastIndex((word) => /^\p{L}/u.test(word) && !isNameSuffix(word));
  // A name with a comma before its last word was typed in this order already.
  if (last < 1 || words.slice(0, last).some((word) => word.endsWith(','))) return name;
  return `${words[last]!.replace(/,$/, '')}, ${words.toSpliced(last, 1).join(' ')}`;
}

/** Works like `nameKey` and also drops accents, because whoever types "koln" means Köln. */
export const searchKey = (text: string): string =>
  nameKey(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss').trim();

/** Returns null for a name with no letter or digit. */
export const wordsIn = (name: string): string[] | null => searchKey(name).match(/[\p{L}\p{N}]+/gu);
