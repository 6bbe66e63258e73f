import { nameKey } from '$protocol/names.ts';

const fold = (text: string): string => nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');

/** Finds every word of the query in a name, in any order, whatever the case and accents. */
export function searchFor(query: string): (name: string) => boolean {
  const words = fold(query).split(' ').filter(Boolean);
  return (name) => {
    const folded = words.length > 0 ? fold(name) : '';
    return words.every((word) => folded.includes(word));
  };
}
