import type { Draft } from '../field.ts';
import type { Layout } from '../layout.ts';
import { isSeededRound, nextInTurn, type Lineup } from '../lineup.ts';
import { KICKS, PodSearch } from './search.ts';

function fillFromTop(order: number[], sizes: number[]): number[][] {
  let start = 0;
  return sizes.map((size) => order.slice(start, (start += size)));
}

/** Deals back and forth, so that the tables of a seeded first Round are equally strong. */
function deal(order: number[], sizes: number[]): number[][] {
  const tables = sizes.map((): number[] => []);
  for (let seat = 0, next = 0; next < order.length; seat++) {
    const open = tables.filter((_, t) => seat < sizes[t]!);
    for (const table of seat % 2 === 0 ? open : open.reverse()) table.push(order[next++]!);
  }
  return tables;
}

function without(players: number[], others: number[]): number[] {
  const left = new Set(others);
  return left.size === 0 ? players : players.filter((p) => !left.has(p));
}

/** Pods with the fewest repeat opponents, then the least spread of points, that the search finds. */
export function pairPods(
  { field, ranked, order, random }: Lineup,
  { sizes, byes: byeCount }: Layout,
  kicks = KICKS,
): Draft {
  const { points, record, ruleset } = field;
  const byes = nextInTurn(ranked, byeCount, (p) => field.sheets.byes[p]!);
  const playing = without(order, byes);
  const sorted = fillFromTop(playing, sizes);
  const leastSpread = sorted.reduce(
    (sum, table) => sum + points[table[0]!]! - points[table.at(-1)!]!,
    0,
  );

  // Where smaller tables stand in for Byes, they go round as Byes do.
  const takesTurns = ruleset.remainder === 'smaller-tables' && sizes[0]! >= record.tableSize;
  const smallerCount = (p: number): number => (takesTurns ? field.smallerTables(p) : 0);
  const smallerSeats = sizes.reduce((sum, size) => sum + (size < record.tableSize ? size : 0), 0);
  const atFull = without(playing, nextInTurn(playing, smallerSeats, smallerCount));
  const line = smallerSeats === 0 ? playing : [...atFull, ...without(playing, atFull)];

  const tables = isSeededRound(field) ? deal(playing, sizes) : fillFromTop(line, sizes);
  new PodSearch(field, tables, smallerCount).run(leastSpread, kicks, random);
  return { tables, byes };
}
