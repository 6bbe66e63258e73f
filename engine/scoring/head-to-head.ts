import { plannedLength } from '../pairing/round-robin.ts';
import type { Play, SystemId } from '../play.ts';
import { Entry, type Ruleset, type Scoresheets } from './ruleset.ts';
import type { Comparison } from './sort.ts';

/** Whether the final standings ask who beat whom before they turn to the lot. */
export const usesHeadToHead = (ruleset: Ruleset, system?: SystemId): boolean =>
  ruleset.headToHead || system === 'round-robin';

const isComplete = (record: Play): boolean =>
  record.rounds.length >= (plannedLength(record) ?? Infinity) &&
  record.rounds.every(({ matches }) => matches.every(({ wins }) => wins));

/** How many Matches `winner` has won at a table with `loser`. */
export function winsOver(sheets: Scoresheets, winner: number, loser: number): number {
  const { entries, tableSizes, opponents, size } = sheets;
  let wins = 0;
  let at = winner * sheets.opponentStride;
  for (let cell = winner; cell < entries.length; cell += size) {
    for (let others = tableSizes[cell]! - 1; others > 0; others--) {
      if (opponents[at++] === loser && entries[cell] === Entry.win) wins++;
    }
  }
  return wins;
}

/** Negative where `a` has beaten `b` more often than the other way round. */
export const byMeetings = (sheets: Scoresheets, a: number, b: number): number =>
  winsOver(sheets, b, a) - winsOver(sheets, a, b);

/**
 * Once the planned Rounds are complete, and wherever exactly two in `order` are level, puts the one
 * who won more of their Matches first. Returns the pairs that it has so decided.
 */
export function applyHeadToHead(
  order: number[],
  sheets: Scoresheets,
  ruleset: Ruleset,
  byFigures: Comparison,
): [number, number][] {
  const pairs: [number, number][] = [];
  if (!usesHeadToHead(ruleset, sheets.record.system) || !isComplete(sheets.record)) return pairs;
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && byFigures(order[start]!, order[end]!) === 0) end++;
    if (end - start !== 2) continue;
    const [a, b] = [order[start]!, order[start + 1]!];
    const lead = byMeetings(sheets, a, b);
    if (lead === 0) continue;
    const pair: [number, number] = lead < 0 ? [a, b] : [b, a];
    [order[start], order[start + 1]] = pair;
    pairs.push(pair);
  }
  return pairs;
}
