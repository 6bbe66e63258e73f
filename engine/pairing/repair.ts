import { checkRecord } from '../check-record.ts';
import type { Numbers } from '../check-rounds.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import type { TournamentRecord } from '../record.ts';
import { Field, type Draft } from './field.ts';
import { layoutOf, type Layout } from './layout.ts';
import { lineUp, rankedFor } from './lineup.ts';
import { compareCosts, type Cost } from './one-on-one/matching.ts';
import {
  numbersOf,
  stillIn,
  seedOf,
  toDraft,
  toPairing,
  type DrawOptions,
  type Pairing,
  type Seating,
} from './pairing.ts';
import { pairSwiss } from './swiss.ts';

export interface RepairOptions extends DrawOptions {
  /** Indexes into `matches` of the tables that must stay as they are. */
  locked?: number[];
}

/** How many of the tables nearest in points are tried, one at a time and two at a time. */
const SINGLES = 24;
const DOUBLES = 6;
/** A table more would not help this many players, who have choice enough among themselves. */
const ROOMY = 40;
/** A few pods need less of a search than a whole Round, and many are tried. */
const KICKS = 50;

/** What a stale pairing leaves to be done. Tables go by their index. */
interface Damage {
  /** Those who need a place. */
  loose: number[];
  /** For the loose players. */
  layout: Layout;
  broken: number[];
  /** Tables that are fine, but may be opened for a better repair. */
  spare: number[];
  keptByes: number[];
}

/** Who leaves before Round 1 is struck from the record, so they get numbers past the end of its list. */
function withLeavers({ numbers }: Field, seating: Seating): Numbers {
  const all = new Map(numbers);
  const matches = Array.isArray(seating?.matches) ? seating.matches : [];
  for (const id of [...matches.map((match) => match?.seats), seating?.byes].flat()) {
    if (typeof id === 'string' && !all.has(id)) all.set(id, all.size);
  }
  return all;
}

function assess(field: Field, stale: Draft, present: number[], locked: Set<number>): Damage {
  const { ruleset, record } = field;
  const { tableSize } = record;
  const isPresent = new Set(present);
  const intact = [...stale.tables.keys()].filter(
    (t) => locked.has(t) || stale.tables[t]!.every((p) => isPresent.has(p)),
  );
  const byes = stale.byes.filter((p) => isPresent.has(p));
  const without = (placed: number[]): number[] => {
    const taken = new Set(placed);
    return present.filter((p) => !taken.has(p));
  };
  const seatedAt = (tables: number[]): number[] => tables.flatMap((t) => stale.tables[t]!);
  const brokenBeside = (kept: number[]): number[] => {
    const isKept = new Set(kept);
    return [...stale.tables.keys()].filter((t) => !isKept.has(t));
  };
  if (without([...seatedAt(intact), ...byes]).length === 0 && byes.length === stale.byes.length) {
    return {
      loose: [],
      layout: { sizes: [], byes: 0 },
      broken: brokenBeside(intact),
      spare: [],
      keptByes: byes,
    };
  }

  // Tables and Byes that the Ruleset would not have made are the Organizer's own, and stay.
  const usual = layoutOf(ruleset, tableSize, stale.tables.flat().length + stale.byes.length);
  const isUsual =
    usual.sizes.join() ===
    stale.tables
      .map(({ length }) => length)
      .sort((a, b) => b - a)
      .join();
  const isFixed = (t: number): boolean =>
    locked.has(t) || (!isUsual && stale.tables[t]!.length !== tableSize);
  const usualByes = tableSize === 2 ? 1 : usual.byes;
  const keptByes = byes.slice(0, Math.max(0, stale.byes.length - usualByes));
  const fixed = intact.filter(isFixed);
  const layout = layoutOf(ruleset, tableSize, without([...seatedAt(fixed), ...keptByes]).length);
  const spare = intact.filter((t) => {
    const place = isFixed(t) ? -1 : layout.sizes.lastIndexOf(stale.tables[t]!.length);
    if (place >= 0) layout.sizes.splice(place, 1);
    return place >= 0;
  });
  const kept = [...fixed, ...spare];
  return {
    loose: without([...seatedAt(kept), ...keptByes]),
    layout,
    broken: brokenBeside(kept),
    spare,
    keptByes,
  };
}

/** Rematches, Byes that others are owed first, and the spread of points. */
function faultsOf(field: Field, { tables, byes }: Draft, fewestByes: number): Cost {
  let rematches = 0;
  let spread = 0;
  for (const table of tables) {
    table.forEach((p, seat) => {
      rematches += table.slice(0, seat).filter((other) => field.meetings(p, other) > 0).length;
    });
    const points = table.map((p) => field.points[p]!);
    spread += (Math.max(...points) - Math.min(...points)) ** 2;
  }
  return [rematches, byes.filter((p) => field.sheets.byes[p]! > fewestByes).length, spread];
}

/** The sets of spare tables to try opening, the smallest first. */
function widenings(field: Field, stale: Draft, { loose, spare }: Damage): number[][] {
  if (loose.length === 0 || loose.length > ROOMY) return [];
  const distances = stale.tables.map((table) =>
    Math.min(
      ...table.flatMap((p) =>
        loose.map((other) => Math.abs(field.points[p]! - field.points[other]!)),
      ),
    ),
  );
  const nearest = spare.toSorted((a, b) => distances[a]! - distances[b]! || b - a);
  const doubles = nearest
    .slice(0, DOUBLES)
    .flatMap((t, i) => nearest.slice(0, i).map((u) => [u, t]));
  // The last tables hold those who should take over a Bye.
  const singles = new Set([...nearest.slice(0, SINGLES), ...spare.slice(-DOUBLES)]);
  return [...[...singles].map((t) => [t]), ...doubles];
}

/** New tables take the places of the old, where possible one at which somebody of theirs sat. */
function putBack(
  stale: Draft,
  opened: number[],
  added: number[][],
  locked: Set<number>,
): (number[] | undefined)[] {
  const places: (number[] | undefined)[] = [...stale.tables];
  const oldPlace = new Map(opened.flatMap((t) => stale.tables[t]!.map((p) => [p, t])));
  for (const t of opened) places[t] = undefined;
  const count = places.length - opened.length + added.length;
  const waiting = added.filter((table) => {
    const place = table
      .map((p) => oldPlace.get(p))
      .find((t) => t !== undefined && t < count && !places[t]);
    if (place !== undefined) places[place] = table;
    return place === undefined;
  });
  // Where the list gets shorter, its last tables fill the gaps, so that no other table moves.
  for (let t = count; t < places.length; t++) {
    if (locked.has(t) || !places[t]) continue;
    waiting.push(places[t]!);
    places[t] = undefined;
  }
  for (let t = 0; waiting.length > 0; t++) places[t] ??= waiting.shift();
  return places;
}

/**
 * Mends a Swiss pairing after Participants dropped, joined or are absent, changing the fewest
 * tables: one or two more only where that spares a rematch or a second Bye. Should a gap remain
 * before a locked table, the Matches behind it carry their `table`.
 */
export function repairPairing(
  record: TournamentRecord,
  seating: Seating,
  options: RepairOptions = {},
): Pairing {
  const field = new Field(checkRecord(record, options));
  if (record.cut || (record.system ?? 'swiss') !== 'swiss') {
    throw new InvalidArgumentError('only the pairing of a Swiss Round can be repaired');
  }
  const stale = toDraft(field, seating, withLeavers(field, seating));
  const locked = new Set(options.locked);
  for (const t of locked) {
    if (!Number.isInteger(t) || !stale.tables[t]?.every((p) => p < field.sheets.size))
      throw new InvalidArgumentError(
        `"locked" holds ${quote(t)}, which is no index of a Match of Participants`,
      );
  }
  const seed = seedOf(field, options);
  const present = stillIn(
    field,
    rankedFor(field, seed),
    numbersOf(field, 'absent', options.absent),
  );
  const damage = assess(field, stale, present, locked);
  const fewestByes = present.reduce(
    (fewest, p) => Math.min(fewest, field.sheets.byes[p]!),
    Infinity,
  );

  function attempt(opened: number[]): { opened: number[]; draft: Draft; cost: Cost } {
    const tables = opened.map((t) => stale.tables[t]!);
    const pool = new Set([...damage.loose, ...tables.flat()]);
    const lineup = lineUp(
      field,
      present.filter((p) => pool.has(p)),
      seed,
    );
    // Whoever had the Bye is first in line for it again.
    const ranked = lineup.ranked.toSorted(
      (a, b) => Number(stale.byes.includes(a)) - Number(stale.byes.includes(b)),
    );
    const sizes = [...damage.layout.sizes, ...tables.map(({ length }) => length)].sort(
      (a, b) => b - a,
    );
    const draft = pairSwiss(
      { ...lineup, ranked },
      { layout: { sizes, byes: damage.layout.byes }, kicks: KICKS },
    );
    const [rematches, secondByes, spread] = faultsOf(field, draft, fewestByes);
    const [, , spreadBefore] = faultsOf(field, { tables, byes: [] }, fewestByes);
    const newByes = draft.byes.filter((p) => !stale.byes.includes(p));
    const byeHeight = newByes.reduce((sum, p) => sum + present.length - present.indexOf(p), 0);
    return {
      opened,
      draft,
      cost: [rematches!, secondByes!, opened.length, byeHeight, spread! - spreadBefore!],
    };
  }

  let best = attempt([]);
  const isClean = (): boolean => best.cost[0] === 0 && best.cost[1] === 0;
  for (const opened of isClean() ? [] : widenings(field, stale, damage)) {
    if (isClean() && opened.length > best.opened.length) break;
    const wider = attempt(opened);
    if (compareCosts(wider.cost, best.cost) < 0) best = wider;
  }

  const places = putBack(stale, [...damage.broken, ...best.opened], best.draft.tables, locked);
  const used = [...places.keys()].filter((t) => places[t]);
  const pairing = toPairing(field, {
    tables: used.map((t) => places[t]!),
    byes: [...damage.keptByes, ...best.draft.byes],
  });
  used.forEach((t, index) => {
    if (t !== index) pairing.matches[index]!.table = t + 1;
  });
  return pairing;
}
