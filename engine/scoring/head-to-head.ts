import type { CheckedRecord } from '../check-record.ts';
import { upTo } from '../columns.ts';
import { lastScoring, poolsToPair, type OpenPhase } from '../phases/phases.ts';
import { hasGroups, poolIndexes } from '../phases/pools.ts';
import type { ParticipantId, Play } from '../play.ts';
import type { System } from '../systems/system.ts';
import { RoundOutcome, type Ruleset, type Scoresheets } from './ruleset.ts';
import type { Comparison } from './sort.ts';

/** Tells whether the final standings ask who beat whom before they turn to the lot. */
export const usesHeadToHead = (ruleset: Ruleset, system: System): boolean =>
  ruleset.headToHead || system.headToHead === true;

function isDue({ record, ruleset }: CheckedRecord, phase: OpenPhase): boolean {
  return (
    usesHeadToHead(ruleset, phase.system) &&
    poolsToPair(record, phase).length === 0 &&
    record.rounds.every(({ matches }) => matches.every(({ wins }) => wins))
  );
}

/** Returns how many Matches `winner` has won at a table with `loser`. */
export function winsOver(sheets: Scoresheets, winner: number, loser: number): number {
  const { outcomes, tableSizes, opponents, size } = sheets;
  let wins = 0;
  let at = winner * sheets.opponentStride;
  for (let cell = winner; cell < outcomes.length; cell += size) {
    for (let others = tableSizes[cell]! - 1; others > 0; others--) {
      if (opponents[at++] === loser && outcomes[cell] === RoundOutcome.win) wins++;
    }
  }
  return wins;
}

/**
 * Splits places of `order` by Division and group, because players compete only within their own.
 */
function amongRivals(
  places: number[],
  order: number[],
  { participants }: Play,
  groups: Map<ParticipantId, number> | undefined,
): Iterable<number[]> {
  const lists = new Map<string, number[]>();
  for (const place of places) {
    const { id, division } = participants[order[place]!]!;
    const key = `${groups?.get(id)} ${division}`;
    if (!lists.get(key)?.push(place)) lists.set(key, [place]);
  }
  return lists.values();
}

/**
 * Once the planned Rounds are complete, and wherever exactly two rivals in `order` are level, this
 * puts the one who won more of their Matches first. Returns the pairs that it has so decided.
 */
export function applyHeadToHead(
  order: number[],
  checked: CheckedRecord,
  sheets: Scoresheets,
  byFigures: Comparison,
): [number, number][] {
  const pairs: [number, number][] = [];
  const phase = lastScoring(checked.phases);
  if (!isDue(checked, phase)) return pairs;
  const groups = hasGroups(phase) ? poolIndexes(phase) : undefined;
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && byFigures(order[start]!, order[end]!) === 0) end++;
    if (end - start < 2) continue;
    const level = upTo(end - start).map((i) => start + i);
    for (const [upper, lower, third] of amongRivals(level, order, checked.record, groups)) {
      if (lower === undefined || third !== undefined) continue;
      const [a, b] = [order[upper!]!, order[lower]!];
      const lead = winsOver(sheets, a, b) - winsOver(sheets, b, a);
      if (lead === 0) continue;
      const pair: [number, number] = lead > 0 ? [a, b] : [b, a];
      [order[upper!], order[lower]] = pair;
      pairs.push(pair);
    }
  }
  return pairs;
}
