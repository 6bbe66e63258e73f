import { checkRecord } from '../../../check-record.ts';
import type { Numbers } from '../../../check-rounds.ts';
import { InvalidArgumentError, quote } from '../../../errors.ts';
import { Field } from '../../../pairing/field.ts';
import {
  numbersOf,
  stillIn,
  seedOf,
  toTables,
  toPairing,
  type DrawOptions,
  type Pairing,
} from '../../../pairing/pairing.ts';
import { intoPools } from '../../../pairing/pooling.ts';
import { poolsOf } from '../../../phases/pools.ts';
import type { Seating } from '../../../play.ts';
import type { TournamentRecord } from '../../../record.ts';
import type { Tables } from '../../system.ts';
import { rankedFor } from '../lineup.ts';
import { assess } from './damage.ts';
import { mend } from './mend.ts';

export interface RepairOptions extends DrawOptions {
  /** `locked` holds the indexes into `matches` of the tables that must stay as they are. */
  locked?: number[];
  /**
   * With this set, the repair opens as many more tables as it takes to keep the points at each as
   * close as they can be.
   */
  keepPointsClose?: boolean;
}

/**
 * A player who leaves before Round 1 is struck from the record, so they get a number past the end
 * of its list.
 */
function withLeavers({ numbers }: Field, seating: Seating): Numbers {
  const all = new Map(numbers);
  const matches = Array.isArray(seating?.matches) ? seating.matches : [];
  for (const id of [...matches.map((match) => match?.seats), seating?.byes].flat()) {
    if (typeof id === 'string' && !all.has(id)) all.set(id, all.size);
  }
  return all;
}

/**
 * New tables take the places of the old ones, if possible a place where one of their players sat.
 */
function putBack(
  stale: Tables,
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

const UNTOUCHED = { opened: [], added: { tables: [], byes: [] } };

/** A Part is one Pool's share of a stale pairing. */
interface Part {
  present: number[];
  /** The Pool's tables are given as indexes into the whole pairing. */
  tables: number[];
  byes: number[];
}

/** A table belongs to the Pool of its first player, and takes along any put there by hand. */
function partsOf(field: Field, stale: Tables, present: number[]): Part[] {
  const { record, phase } = field;
  const pools = poolsOf(record, phase);
  const poolOf = new Map<number, number>();
  intoPools(field, present).forEach((players, index) => {
    if (pools.length > 1 && phase.system.isOver(pools[index]!)) return;
    for (const p of players) poolOf.set(p, index);
  });
  const parts = pools.map((): Part => ({ present: [], tables: [], byes: [] }));
  stale.tables.forEach((table, t) => {
    const members = table.filter((p) => poolOf.has(p));
    const index = poolOf.get(members[0] ?? -1) ?? 0;
    for (const p of members) poolOf.set(p, index);
    parts[index]!.tables.push(t);
  });
  for (const p of stale.byes) parts[poolOf.get(p) ?? 0]!.byes.push(p);
  for (const p of present) parts[poolOf.get(p) ?? -1]?.present.push(p);
  return parts;
}

/**
 * Mends a Swiss pairing after Participants dropped, joined or are absent, changing the fewest
 * tables, each Pool by itself. Should a gap remain before a locked table, the Matches behind it
 * carry their `table`.
 */
export function repairPairing(
  record: TournamentRecord,
  seating: Seating,
  options: RepairOptions = {},
): Pairing {
  const field = new Field(checkRecord(record, options));
  if (!field.phase.system.allows.repairs) {
    throw new InvalidArgumentError('only the pairing of a Swiss Round can be repaired');
  }
  const whole = toTables(field, seating, withLeavers(field, seating));
  const locked = new Set(options.locked);
  for (const t of locked) {
    if (!Number.isInteger(t) || !whole.tables[t]?.every((p) => p < field.sheets.size))
      throw new InvalidArgumentError(
        `"locked" holds ${quote(t)}, which is no index of a Match of Participants`,
      );
  }
  const seed = seedOf(field, options);
  const absent = numbersOf(field, 'absent', options.absent);
  const everybody = stillIn(field, rankedFor(field, seed), absent);

  const pools = poolsOf(record, field.phase);
  const mended = partsOf(field, whole, everybody).map(({ present, tables, byes }, index) => {
    const stale = { tables: tables.map((t) => whole.tables[t]!), byes };
    const damage = assess(field, stale, present, (t) => locked.has(tables[t]!));
    const mending = { field, pool: pools[index]!, stale, present, damage, seed };
    const { opened, added } =
      damage.loose.length > 0 ? mend(mending, options.keepPointsClose === true) : UNTOUCHED;
    return {
      opened: [...damage.broken, ...opened].map((t) => tables[t]!),
      tables: added.tables,
      byes: [...damage.keptByes, ...added.byes],
    };
  });

  const opened = mended.flatMap((part) => part.opened);
  const added = mended.flatMap(({ tables }) => tables);
  const places = putBack(whole, opened, added, locked);
  const used = [...places.keys()].filter((t) => places[t]);
  const pairing = toPairing(field, {
    tables: used.map((t) => places[t]!),
    byes: mended.flatMap(({ byes }) => byes),
  });
  used.forEach((t, index) => {
    if (t !== index) pairing.matches[index]!.table = t + 1;
  });
  return pairing;
}
