import { column } from '../columns.ts';
import { poolIndexes, poolsOf } from '../phases/pools.ts';
import type { Field } from './field.ts';

/** A latecomer joins their Division's flight, or else the Pool where they spare somebody a Bye. */
function poolFor({ record, phase }: Field, pools: number[][], latecomer: number): number[] {
  const divisionOf = (p: number): string | undefined => record.participants[p]!.division;
  const flight =
    phase.pools === 'flights' &&
    pools.find((pool) => pool.some((p) => divisionOf(p) === divisionOf(latecomer)));
  const need = ({ length }: number[]): number => (length % record.tableSize === 0 ? 0 : 1);
  const isBetter = (a: number[], b: number[]): boolean =>
    (need(b) - need(a) || a.length - b.length) < 0;
  return flight || pools.reduce((best, pool) => (isBetter(pool, best) ? pool : best));
}

/** Visits the players whom the current Phase opened with, Pool by Pool and in the order listed. */
function eachPooled({ checked, phase }: Field, visit: (p: number, pool: number) => void): void {
  const pooled = checked.pooled[phase.index]!;
  let next = 0;
  phase.opening.pools!.forEach(({ length }, pool) => {
    for (const end = next + length; next < end; next++) visit(pooled[next]!, pool);
  });
}

function entrantsAmong({ phase, numbers }: Field, players: number[]): number[] {
  const { entrants } = phase.opening;
  if (!entrants) return players;
  const isEntrant = column(Uint8Array, numbers.size);
  for (const id of entrants) isEntrant[numbers.get(id)!] = 1;
  return players.filter((p) => isEntrant[p] === 1);
}

/** Splits players by the Pools of the current Phase, and keeps their order. */
export function intoPools(field: Field, players: number[]): number[][] {
  const { record, phase } = field;
  const inPhase = entrantsAmong(field, players);
  const all = poolsOf(record, phase);
  if (all.length === 1) return [inPhase];

  const pools = all.map((): number[] => []);
  const poolOf = column(Int32Array, field.sheets.size).fill(-1);
  eachPooled(field, (p, pool) => (poolOf[p] = pool));
  const late: number[] = [];
  for (const p of inPhase) (poolOf[p]! < 0 ? late : pools[poolOf[p]!]!).push(p);
  if (late.length === 0) return pools;

  const indexes = poolIndexes(phase);
  const newcomers: number[] = [];
  for (const p of late) (pools[indexes.get(record.participants[p]!.id) ?? -1] ?? newcomers).push(p);
  const playing = pools.filter((_, index) => !phase.system.isOver(all[index]!));
  for (const p of newcomers) poolFor(field, playing.length > 0 ? playing : pools, p).push(p);
  const place = column(Int32Array, field.sheets.size);
  inPhase.forEach((p, i) => (place[p] = i));
  return pools.map((pool) => pool.sort((a, b) => place[a]! - place[b]!));
}

/** Returns those of the `present` who sat at each table of the current draft, in seat order. */
export function draftersIn(field: Field, present: number[][]): number[][] {
  const isPresent = column(Uint8Array, field.sheets.size);
  for (const players of present) for (const p of players) isPresent[p] = 1;
  const tables = field.phase.opening.pools!.map((): number[] => []);
  eachPooled(field, (p, pool) => isPresent[p] && tables[pool]!.push(p));
  return tables;
}
