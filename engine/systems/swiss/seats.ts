import { insertionSort } from '../../scoring/sort.ts';
import type { Field } from '../../pairing/field.ts';

function timesIn(field: Field, p: number, seat: number): number {
  let times = 0;
  for (let r = 0; r < field.played; r++) if (field.seatIn(p, r) === seat) times++;
  return times;
}

/** Returns a negative number if `a` has the better claim to play first. */
function claimToPlayFirst(field: Field, a: number, b: number): number {
  const streakA = field.seatStreak(a);
  const streakB = field.seatStreak(b);
  const balance = (p: number): number => timesIn(field, p, 0) - timesIn(field, p, 1);
  return (
    Number(streakA >= 2) - Number(streakB >= 2) ||
    Number(streakB <= -2) - Number(streakA <= -2) ||
    balance(a) - balance(b) ||
    Number(streakB < 0) - Number(streakA < 0)
  );
}

/** The early Seats go to whoever has had them least often. */
function claimToEarlySeat(field: Field, a: number, b: number): number {
  for (let seat = 0; seat < 5; seat++) {
    const lead = timesIn(field, a, seat) - timesIn(field, b, seat);
    if (lead !== 0) return lead;
  }
  return 0;
}

/** Puts a Swiss table in Seat order, in place. Where nothing else decides, the better rank is first. */
export function seatTable(field: Field, table: number[]): number[] {
  const { rankOf, record, ruleset } = field;
  const claim =
    record.tableSize > 2
      ? claimToEarlySeat
      : ruleset.assignsPlayDraw
        ? claimToPlayFirst
        : undefined;
  return insertionSort(table, (a, b) => claim?.(field, a, b) || rankOf[a]! - rankOf[b]!);
}
