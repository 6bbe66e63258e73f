// Chooses which tables of one Pool to open, and pairs their players anew.
import type { Field } from '../../../pairing/field.ts';
import type { Pool, Tables } from '../../system.ts';
import { pairByPoints } from '../by-points.ts';
import { drawFor, laterIn, lineUp } from '../lineup.ts';
import { compareCosts, type Cost } from '../one-on-one/matching.ts';
import { thirdMeetingsAt, type Surroundings } from '../pods/look-ahead.ts';
import type { Damage } from './damage.ts';

/**
 * This many of the tables nearest in points are tried one at a time, and `DOUBLES` of them two at a
 * time.
 */
const SINGLES = 24;
const DOUBLES = 6;
/**
 * Opening another table would not help this many players, who have choice enough among themselves.
 */
const ROOMY = 40;
/** A few pods need less of a search than a whole Round, and many are tried. */
const KICKS = 50;
/** Among tables with the same points, this many leave a way around a rematch. */
const ALIKE = 3;

export interface Mending {
  field: Field;
  pool: Pool;
  stale: Tables;
  /** The players are listed best first. */
  present: number[];
  damage: Damage;
  seed: string;
}

export interface Attempt {
  /** `opened` lists the spare tables that the attempt opens. */
  opened: number[];
  added: Tables;
  /**
   * `faults` counts third meetings in pods, now and later, then rematches, and then Byes that
   * others are owed first.
   */
  faults: Cost;
  /** `cost` holds the faults, and then all else that makes one repair better than another. */
  cost: Cost;
  widestGap: number;
  /** `byePoints` is the highest points total of anybody who is newly given a Bye. */
  byePoints: number;
}

function gapAt({ points }: Field, table: number[]): number {
  const own = table.map((p) => points[p]!);
  return Math.max(...own) - Math.min(...own);
}

const rematchesAt = (field: Field, table: number[]): number =>
  table.flatMap((p, seat) => table.slice(0, seat).filter((q) => field.meetings(p, q) > 0)).length;

const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);

function attempts({
  field,
  pool,
  stale,
  present,
  damage,
  seed,
}: Mending): (opened: number[]) => Attempt {
  const { byes: byesOf } = field.sheets;
  const fewestByes = present.reduce((fewest, p) => Math.min(fewest, byesOf[p]!), Infinity);
  const place = new Map(present.map((p, i) => [p, i]));
  const hadBye = new Set(stale.byes);
  const spreadOf = (tables: number[][]): number => sum(tables.map((t) => gapAt(field, t) ** 2));
  const isPods = field.record.tableSize > 2;
  const later = laterIn(pool) ?? 0;
  const broken = new Set(damage.broken);
  const around = (opened: number[]): Surroundings => ({
    everybody: present,
    // This is a getter because a large field never needs the kept tables.
    get kept() {
      const tables = stale.tables.filter((_, t) => !broken.has(t) && !opened.includes(t));
      return { tables, byes: damage.keptByes };
    },
  });
  return (opened) => {
    const tables = opened.map((t) => stale.tables[t]!);
    const players = [...damage.loose, ...tables.flat()];
    const lineup = lineUp(
      field,
      pool,
      players.sort((a, b) => place.get(a)! - place.get(b)!),
      drawFor(field, seed),
    );
    // Whoever had the Bye is first in line for it again.
    const ranked = lineup.ranked.toSorted((a, b) => Number(hadBye.has(a)) - Number(hadBye.has(b)));
    const sizes = [...damage.layout.sizes, ...tables.map(({ length }) => length)];
    const layout = { sizes: sizes.sort((a, b) => b - a), byes: damage.layout.byes };
    const added = pairByPoints(
      { ...lineup, ranked },
      { layout, later, kicks: KICKS, surroundings: around(opened) },
    );

    const newByes = added.byes.filter((p) => !hadBye.has(p));
    const faults = [
      isPods ? thirdMeetingsAt(field, added.tables) : 0,
      added.deadEnds ?? 0,
      sum(added.tables.map((table) => rematchesAt(field, table))),
      added.byes.filter((p) => byesOf[p]! > fewestByes).length,
    ];
    const byeHeight = sum(newByes.map((p) => present.length - place.get(p)!));
    return {
      opened,
      added,
      faults,
      cost: [...faults, opened.length, byeHeight, spreadOf(added.tables) - spreadOf(tables)],
      widestGap: added.tables.reduce((most, table) => Math.max(most, gapAt(field, table)), 0),
      byePoints: newByes.reduce((most, p) => Math.max(most, field.points[p]!), -Infinity),
    };
  };
}

/** Returns the spare tables, those nearest in points to a loose player first. */
function nearestFirst({ field: { points }, stale, damage }: Mending): number[] {
  const wanted = [...new Set(damage.loose.map((p) => points[p]!))];
  const distances = stale.tables.map((table) =>
    Math.min(...table.flatMap((p) => wanted.map((other) => Math.abs(points[p]! - other)))),
  );
  return damage.spare.toSorted((a, b) => distances[a]! - distances[b]! || b - a);
}

/** Returns the sets of spare tables to try opening, the smallest first. */
function widenings(mending: Mending): number[][] {
  const { loose, spare } = mending.damage;
  if (loose.length > ROOMY) return [];
  const nearest = nearestFirst(mending);
  const doubles = nearest
    .slice(0, DOUBLES)
    .flatMap((t, i) => nearest.slice(0, i).map((u) => [u, t]));
  // The last tables hold those who should take over a Bye.
  const singles = new Set([...nearest.slice(0, SINGLES), ...spare.slice(-DOUBLES)]);
  return [...[...singles].map((t) => [t]), ...doubles];
}

/**
 * Opens one or two more tables only where that spares a rematch or a second Bye, and a few more
 * only where that spares a third meeting.
 */
function fewestMoves(mending: Mending, attempt: (opened: number[]) => Attempt): Attempt {
  let best = attempt([]);
  const isClean = (): boolean => sum(best.faults) === 0;
  for (const opened of isClean() ? [] : widenings(mending)) {
    if (isClean() && opened.length > best.opened.length) break;
    const wider = attempt(opened);
    if (compareCosts(wider.cost, best.cost) < 0) best = wider;
  }
  const thirds = ({ faults }: Attempt): Cost => faults.slice(0, 2);
  const nearest = sum(thirds(best)) > 0 ? nearestFirst(mending).slice(0, DOUBLES) : [];
  for (let count = 3; count <= nearest.length && sum(thirds(best)) > 0; count++) {
    const wider = attempt(nearest.slice(0, count));
    if (compareCosts(thirds(wider), thirds(best)) < 0) best = wider;
  }
  return best;
}

/** A few tables of each mix of points stand for all, as the others would do no better. */
function sampleOf(mending: Mending): number[] {
  const { field, stale } = mending;
  const counts = new Map<string, number>();
  const copies: number[][] = [];
  for (const t of nearestFirst(mending)) {
    const points = stale.tables[t]!.map((p) => field.points[p]!);
    const mix = `${Math.min(...points)} ${Math.max(...points)}`;
    const copy = counts.get(mix) ?? 0;
    counts.set(mix, copy + 1);
    if (copy < ALIKE) (copies[copy] ??= []).push(t);
  }
  return copies.flat();
}

/**
 * Pairs a sample of the whole Round anew to learn how close the points can be, and then leaves
 * alone each table that it can while they stay so close. A gap of one win is always close enough.
 */
function closePoints(
  mending: Mending,
  attempt: (opened: number[]) => Attempt,
  fewest: Attempt,
): Attempt {
  const widest = attempt(sampleOf(mending));
  const allowedGap = Math.max(mending.field.sheets.scoring.win, widest.widestGap);
  const isClose = ({ faults, widestGap, byePoints }: Attempt): boolean =>
    compareCosts(faults, widest.faults) <= 0 &&
    widestGap <= allowedGap &&
    byePoints <= widest.byePoints;
  if (isClose(fewest) || compareCosts(fewest.faults, widest.faults) < 0) return fewest;
  let best = widest;
  for (const spared of widest.opened.toReversed()) {
    const narrower = attempt(best.opened.filter((t) => t !== spared));
    if (isClose(narrower)) best = narrower;
  }
  return best;
}

export function mend(mending: Mending, keepsPointsClose: boolean): Attempt {
  const attempt = attempts(mending);
  const fewest = fewestMoves(mending, attempt);
  return keepsPointsClose ? closePoints(mending, attempt, fewest) : fewest;
}
