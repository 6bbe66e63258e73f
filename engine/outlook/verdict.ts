// Judges one way for the Swiss to end, with the ranking and the gate that the real cut goes by.
import type { CheckedRecord } from '../check-record.ts';
import type { Gate } from '../phases/gate.ts';
import { frozenIn, reachedIn } from '../scoring/frozen.ts';
import type { Column } from '../scoring/ruleset.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { byFigures, rank } from '../scoring/standings.ts';

export interface Verdict {
  isIn: boolean;
  /** Tells whether the verdict stands whatever the scores of the Matches, given who won them. */
  isFirm: () => boolean;
}

export function judge(checked: CheckedRecord, gate: Gate, me: number): Verdict {
  if (!gate.contends(me)) return { isIn: false, isFirm: () => true };
  const { ruleset, record } = checked;
  const sheets = addUp(checked);
  const { points } = sheets;
  const reached = reachedIn(checked, sheets);
  const leadOf = (p: number): number =>
    (reached && reached[p]! - reached[me]!) || points[p]! - points[me]!;

  // Those on fewer points cannot take the place, except where each group has places of its own.
  const among: number[] = [];
  for (let p = 0; p < sheets.size; p++) if (gate.groupOf || leadOf(p) >= 0) among.push(p);
  const latest = reached?.reduce((a, b) => Math.max(a, b));
  const needsFrozen = reached && among.some((p) => reached[p] !== latest);
  const frozen = needsFrozen ? frozenIn(checked, sheets) : undefined;
  const { order, figures } = rank(checked, sheets, { frozen, among });
  const { division } = record.participants[me]!;
  const ranked = order.filter(
    (p) => gate.contends(p) && record.participants[p]!.division === division,
  );
  const passes = (list: number[]): boolean => gate.admit(list, points).includes(me);

  function isFirm(): boolean {
    if (ruleset.outcomeTiebreakers >= figures.length) return true;
    const byOutcomes = byFigures(sheets, figures.slice(0, ruleset.outcomeTiebreakers));
    const isLevel = (p: number): boolean => leadOf(p) === 0 && byOutcomes(p, me) === 0;
    const others = ranked.filter((p) => p !== me);
    const passesAt = (place: number): boolean => passes(others.toSpliced(place, 0, me));
    return passesAt(ranked.findIndex(isLevel)) === passesAt(ranked.findLastIndex(isLevel));
  }
  return { isIn: passes(ranked), isFirm };
}

/**
 * Gives the verdict where the tiebreakers cannot change it, which spares working them out. It is
 * only for a gate that takes the `rivals` in the order of their points.
 */
export function judgeByPoints(
  gate: Gate,
  me: number,
  rivals: number[],
  points: Column,
): boolean | undefined {
  const ahead = rivals.filter((p) => points[p]! > points[me]!);
  const passesBehind = (others: number[]): boolean =>
    gate.admit([...others, me], points).includes(me);
  if (!passesBehind(ahead)) return false;
  for (const p of rivals) if (points[p] === points[me]) ahead.push(p);
  return passesBehind(ahead) || undefined;
}
