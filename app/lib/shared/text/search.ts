import { getLocale } from '$lib/paraglide/runtime.js';
import { searchKey } from '$view/names.ts';

/**
 * Search keys are cached because each keystroke goes through every name again. Only a browser
 * searches, so the cache stays small.
 */
const keys = new Map<string, string>();

function keyOf(name: string): string {
  if (!keys.has(name)) keys.set(name, searchKey(name));
  return keys.get(name)!;
}

/** Finds every word of the query in a name, in any order, whatever the case and accents. */
export function searchFor(query: string): (name: string) => boolean {
  const words = searchKey(query).split(' ').filter(Boolean);
  return (name) => words.every((word) => keyOf(name).includes(word));
}

/** A list shorter than this is quicker to read than to search. */
export const SEARCH_FROM = 13;

export function alphabetical<Named extends { name: string }>(list: Named[]): Named[] {
  const { compare } = new Intl.Collator(getLocale(), { numeric: true });
  return list.toSorted((a, b) => compare(a.name, b.name));
}

/** Returns the ids of the names that a query finds. */
export function idsFound(names: Map<string, string>, query: string): Set<string> {
  const fits = searchFor(query);
  return new Set([...names.keys()].filter((id) => fits(names.get(id)!)));
}
