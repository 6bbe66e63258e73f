import type { Field } from '../../../pairing/field.ts';
import type { Tables } from '../../system.ts';
import { layoutOf, type Layout } from '../layout.ts';

/** `Damage` describes what a stale pairing needs repaired. Tables go by their index. */
export interface Damage {
  /** These players need a place. */
  loose: number[];
  /** The layout says how the loose players are to be seated. */
  layout: Layout;
  broken: number[];
  /** These tables are fine, but may be opened for a better repair. */
  spare: number[];
  keptByes: number[];
}

export function assess(
  { ruleset, record: { tableSize } }: Field,
  stale: Tables,
  present: number[],
  isLocked: (table: number) => boolean,
): Damage {
  const isPresent = new Set(present);
  const sizeOf = (t: number): number => stale.tables[t]!.length;
  const intact = [...stale.tables.keys()].filter(
    (t) => isLocked(t) || stale.tables[t]!.every((p) => isPresent.has(p)),
  );
  const byes = stale.byes.filter((p) => isPresent.has(p));
  function besides(tables: number[], keptByes: number[]): number[] {
    const placed = new Set([...tables.flatMap((t) => stale.tables[t]!), ...keptByes]);
    return present.filter((p) => !placed.has(p));
  }
  function brokenBeside(kept: number[]): number[] {
    const isKept = new Set(kept);
    return [...stale.tables.keys()].filter((t) => !isKept.has(t));
  }
  if (besides(intact, byes).length === 0 && byes.length === stale.byes.length) {
    const layout = { sizes: [], byes: 0 };
    return { loose: [], layout, broken: brokenBeside(intact), spare: [], keptByes: byes };
  }

  // Tables and Byes that the Ruleset would not have made are the Organizer's own, and stay.
  const usual = layoutOf(ruleset, tableSize, stale.tables.flat().length + stale.byes.length);
  const sizes = stale.tables.map(({ length }) => length).sort((a, b) => b - a);
  const usualByes = tableSize === 2 ? 1 : usual.byes;
  const keptByes = byes.slice(0, Math.max(0, stale.byes.length - usualByes));
  function leaving(isFixed: (t: number) => boolean): Damage {
    const fixed = intact.filter(isFixed);
    const layout = layoutOf(ruleset, tableSize, besides(fixed, keptByes).length);
    const spare = intact.filter((t) => {
      const place = isFixed(t) ? -1 : layout.sizes.lastIndexOf(sizeOf(t));
      if (place >= 0) layout.sizes.splice(place, 1);
      return place >= 0;
    });
    const kept = [...fixed, ...spare];
    return { loose: besides(kept, keptByes), layout, broken: brokenBeside(kept), spare, keptByes };
  }
  if (usual.sizes.join() === sizes.join()) return leaving(isLocked);

  // A small table takes somebody in all the same, where that spares a Bye or moves fewer players.
  const kept = leaving((t) => isLocked(t) || sizeOf(t) !== tableSize);
  const filled = leaving((t) => isLocked(t) || sizeOf(t) > tableSize);
  const gain = kept.layout.byes - filled.layout.byes || kept.loose.length - filled.loose.length;
  return gain > 0 ? filled : kept;
}
