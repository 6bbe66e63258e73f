import type { ParticipantId } from '../../engine/index.ts';
import type { ParticipantView } from './view.ts';

/** Two names with one key are the same to a reader. */
export const nameKey = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

/** The names to show. Namesakes carry their id, as in "Sam #7", which never changes. */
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

/** As `nameKey`, and without accents: whoever types "koln" means Köln. */
export const searchKey = (text: string): string =>
  nameKey(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss').trim();

/** Null for a name with no letter or digit. */
export const wordsIn = (name: string): string[] | null => searchKey(name).match(/[\p{L}\p{N}]+/gu);
