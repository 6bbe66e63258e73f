import { checkRecord, type CheckedRecord } from '../check-record.ts';
import { column, upTo } from '../columns.ts';
import type { TournamentRecord } from '../record.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { sortBy } from '../scoring/sort.ts';
import {
  inDivision,
  publishedRank,
  rowsOf,
  type Standing,
  type StandingsOptions,
} from '../scoring/standings.ts';
import { poolsOf } from './pools.ts';

/** Puts those of a bracket first, by their place in it. `ranked` is everybody, best first. */
function byReach({ record, phase, numbers }: CheckedRecord, ranked: number[]): number[] {
  const { reach, field } = phase.system;
  if (!reach || !field) return ranked;
  const rankOf = column(Int32Array, ranked.length);
  for (let i = 0; i < ranked.length; i++) rankOf[ranked[i]!] = -i;
  const placeOf = column(Int32Array, ranked.length).fill(-ranked.length);
  for (const pool of poolsOf(record, phase)) {
    const players = field(pool).map((id) => numbers.get(id)!);
    // A first Phase has no Swiss rank to fall back on, so its seeds decide.
    const fallback = players.map((p, seed) => (phase.isCut ? rankOf[p]! : -seed));
    sortBy(upTo(players.length), [reach(pool), fallback]).forEach((seed, place) => {
      if (!record.participants[players[seed]!]!.disqualified) placeOf[players[seed]!] = -place;
    });
  }
  const isPlaced = (p: number): boolean => placeOf[p]! > -ranked.length;
  return sortBy(ranked.filter(isPlaced), [placeOf, rankOf]).concat(
    ranked.filter((p) => !isPlaced(p)),
  );
}

/**
 * Returns the standings ordered by how far each Participant has come, with `rank` as the place. The
 * absent get no place.
 */
export function finalPlaces(record: TournamentRecord, options?: StandingsOptions): Standing[] {
  const checked = checkRecord(record, options);
  const sheets = addUp(checked);
  const { order, figures } = publishedRank(checked, sheets);
  const placed = byReach(checked, order).filter((p) => !record.participants[p]!.absent);
  return rowsOf(checked, sheets, figures, inDivision(record, placed, options?.division));
}
