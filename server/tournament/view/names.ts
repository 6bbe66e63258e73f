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

/** Turns "Ada Novak #7" into "Novak, Ada #7". */
export const lastNameFirst = (name: string): string =>
  name.replace(/^(.+) (\p{L}\S*)(\P{L}*)$/u, '$2, $1$3');

/** Works like `nameKey` and also drops accents, because whoever types "koln" means Köln. */
export const searchKey = (text: string): string =>
  nameKey(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss').trim();

/** Returns null for a name with no letter or digit. */
export const wordsIn = (name: string): string[] | null => searchKey(name).match(/[\p{L}\p{N}]+/gu);
