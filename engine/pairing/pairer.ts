// Hands each Pool of the current Phase to its system, with what that needs to pair it.
import { poolsOf } from '../phases/pools.ts';
import type { ParticipantId, Seating } from '../play.ts';
import type { Random } from '../random.ts';
import { pairByPoints } from '../systems/swiss/by-points.ts';
import { drawFor, laterIn, lineUp, rankedFor } from '../systems/swiss/lineup.ts';
import type { Pairer, Pool, Tables } from '../systems/system.ts';
import type { Field } from './field.ts';
import { stillIn } from './pairing.ts';
import { draftersIn, intoPools } from './pooling.ts';

/** Seats `players` of a Pool, who come best first. */
export type Search = (field: Field, pool: Pool, players: number[], random: Random) => Tables;

export const byPoints: Search = (field, pool, players, random) =>
  pairByPoints(lineUp(field, pool, players, random), { later: laterIn(pool) ?? 0 });

/**
 * A schedule or a bracket needs little of this class, so each part is worked out when first needed.
 */
class FieldPairer implements Pairer {
  private readonly field: Field;
  private readonly seed: string;
  private readonly excused: number[];
  private readonly search: Search;
  private present: number[][] | undefined;
  private seated: number[][] | undefined;
  private random: Random | undefined;

  constructor(field: Field, seed: string, excused: number[], search: Search) {
    this.field = field;
    this.seed = seed;
    this.excused = excused;
    this.search = search;
  }

  players({ index }: Pool): number[] {
    const { field, seed, excused } = this;
    this.present ??= intoPools(field, stillIn(field, rankedFor(field, seed), excused));
    return this.present[index]!;
  }

  drafters(pool: Pool): number[][] {
    this.players(pool);
    this.seated ??= draftersIn(this.field, this.present!);
    return this.field.phase.acrossPools ? this.seated : [this.seated[pool.index]!];
  }

  byesOf(player: number): number {
    return this.field.sheets.byes[player]!;
  }

  byPoints(pool: Pool, players: number[]): Tables {
    this.random ??= drawFor(this.field, this.seed);
    return this.search(this.field, pool, players, this.random);
  }

  asSeated({ matches, byes }: Seating): Tables {
    const numberOf = (id: ParticipantId): number => this.field.numbers.get(id)!;
    return {
      tables: matches.map(({ seats }) => seats.map(numberOf)),
      byes: byes.map(numberOf),
      slots: matches.map(({ slot }) => slot),
    };
  }
}

function joined(parts: Tables[]): Tables {
  const all: Tables = { tables: [], byes: [] };
  for (const { tables, byes, slots } of parts) {
    if (slots) slots.forEach((slot, i) => ((all.slots ??= [])[all.tables.length + i] = slot));
    for (const table of tables) all.tables.push(table);
    for (const p of byes) all.byes.push(p);
  }
  return all;
}

/** Returns the next Round of every Pool that has one, without those who are `excused`. */
export function pairPools(field: Field, seed: string, excused: number[], search: Search): Tables {
  const { record, phase } = field;
  const pairer = new FieldPairer(field, seed, excused, search);
  const parts: Tables[] = [];
  for (const pool of poolsOf(record, phase))
    if (!phase.system.isOver(pool)) parts.push(phase.system.pair(pool, pairer));
  return parts.length === 1 ? parts[0]! : joined(parts);
}
