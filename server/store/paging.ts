import type { Listing } from '../protocol/answers.ts';

export const PAGE_SIZE = 30;

/**
 * Makes a page from a query that asked for one row more than a page holds. That row tells whether
 * another page follows.
 */
export function pageOf<Found, Row>(
  found: Found[],
  cursorOf: (last: Found) => string,
  rowOf: (one: Found) => Row,
): Listing<Row> {
  const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined;
  return { rows: found.slice(0, PAGE_SIZE).map(rowOf), next: last ? cursorOf(last) : null };
}
