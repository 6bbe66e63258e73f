import { zeros } from '../../../columns.ts';
import type { Column } from '../../../scoring/ruleset.ts';
import type { Tables } from '../../system.ts';
import type { Layout } from '../layout.ts';
import { isSeededRound, nextInTurn, type Lineup } from '../lineup.ts';
import { avoidThirdMeetings, type Pods, type Surroundings } from './look-ahead.ts';
import { KICKS, OUT_OF_TURN, PodSearch } from './search.ts';

function fillFromTop(order: number[], sizes: number[]): number[][] {
  let start = 0;
  return sizes.map((size) => order.slice(start, (start += size)));
}

/**
 * Fills tables from the top for the least spread of points, with no regard to who has met. The
 * smaller tables go where they fit the point groups best, and otherwise last.
 */
function tightestFill(
  points: Column,
  order: number[],
  sizes: number[],
): { tables: number[][]; spread: number } {
  const large = sizes[0] ?? 0;
  const small = sizes.at(-1) ?? 0;
  const largeCount = sizes.filter((size) => size === large).length;
  const smallCount = sizes.length - largeCount;
  // `least[s][l]` is the least spread of the top players at `s` small and `l` large tables.
  const least = Array.from({ length: smallCount + 1 }, () => zeros(largeCount + 1));
  const endingWith = (s: number, l: number, isSmall: boolean): number => {
    const before = isSmall ? least[s - 1]?.[l] : least[s]![l - 1];
    if (before === undefined) return Infinity;
    const end = s * small + l * large;
    return before + points[order[end - (isSmall ? small : large)]!]! - points[order[end - 1]!]!;
  };
  for (let s = 0; s <= smallCount; s++) {
    for (let l = s === 0 ? 1 : 0; l <= largeCount; l++) {
      least[s]![l] = Math.min(endingWith(s, l, true), endingWith(s, l, false));
    }
  }
  const fromBottom: number[] = [];
  for (let s = smallCount, l = largeCount; s + l > 0;) {
    const isSmall = endingWith(s, l, true) === least[s]![l];
    fromBottom.push(isSmall ? small : large);
    if (isSmall) s--;
    else l--;
  }
  return {
    tables: fillFromTop(order, fromBottom.reverse()),
    spread: least[smallCount]![largeCount]!,
  };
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

export interface PodOptions {
  /**
   * `later` is how many Swiss Rounds follow. Without it, no Bye moves and no plan is made to spare
   * a meeting.
   */
  later?: number;
  /** `kicks` sets how hard to search for better pods. */
  kicks?: number;
  surroundings?: Surroundings;
}

/**
 * Searches for the pods with the fewest third meetings, now and later, then the fewest repeat
 * opponents, and then the least spread of points.
 */
export function pairPods(
  lineup: Lineup,
  { sizes, byes: byeCount }: Layout,
  { later, kicks = KICKS, surroundings }: PodOptions,
): Pods {
  const { field, ranked, order, random } = lineup;
  const { record, ruleset } = field;
  const byes = nextInTurn(ranked, byeCount, (p) => field.sheets.byes[p]!);
  const playing = without(order, byes);
  const tightest = tightestFill(field.points, playing, sizes);

  // Where smaller tables stand in for Byes, they go round as Byes do.
  const takesTurns = ruleset.remainder === 'smaller-tables' && sizes[0]! >= record.tableSize;
  const smallerCount = (p: number): number => (takesTurns ? field.smallerTables(p) : 0);
  const atSmaller = tightest.tables.filter(({ length }) => length < record.tableSize).flat();
  const inTurn = nextInTurn(playing, atSmaller.length, smallerCount);
  const turnsOf = (players: number[]): number =>
    players.reduce((sum, p) => sum + smallerCount(p), 0);

  let { tables } = tightest;
  if (isSeededRound(field)) tables = deal(playing, sizes);
  else if (turnsOf(atSmaller) > turnsOf(inTurn)) {
    tables = fillFromTop(
      [...without(playing, inTurn), ...playing.filter((p) => inTurn.includes(p))],
      sizes,
    );
  }
  new PodSearch(field, tables, smallerCount).run(tightest.spread, kicks, random);
  if (later === undefined) return { tables, byes };

  const priceOf = (pods: Tables): number =>
    new PodSearch(field, pods.tables, smallerCount).total +
    pods.byes.reduce((sum, p) => sum + OUT_OF_TURN * (ranked.length - ranked.indexOf(p)), 0);
  return avoidThirdMeetings(lineup, { tables, byes }, later, priceOf, surroundings);
}
