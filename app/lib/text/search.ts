import { getLocale } from '$lib/paraglide/runtime.js';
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

/** A shorter list is quicker to read than to search. */
export const SEARCH_FROM = 13;

export function alphabetical<Named extends { name: string }>(list: Named[]): Named[] {
  const { compare } = new Intl.Collator(getLocale(), { numeric: true });
  return list.toSorted((a, b) => compare(a.name, b.name));
}

/** The ids of the names that a query finds. */
export function idsFound(names: Map<string, string>, query: string): Set<string> {
  const fits = searchFor(query);
  return new Set([...names].filter(([, name]) => fits(name)).map(([id]) => id));
}
