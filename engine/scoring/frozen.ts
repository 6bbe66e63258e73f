// Whoever misses a Phase with a rule of entry, such as a Day 2, ranks below those who play it, and
// keeps the figures that they had before it. Melee publishes its two-day events so.
import type { CheckedRecord } from '../check-record.ts';
import { column } from '../columns.ts';
import type { OpenPhase } from '../phases/phases.ts';
import { RoundOutcome, type Column, type Scoresheets } from './ruleset.ts';
import { addUp } from './scoresheets.ts';

export interface Frozen {
  /** `reached` counts how many Phases with a rule of entry each Participant has come into. */
  reached: Column;
  /** For each Phase with a rule of entry, `sheets` adds up the Rounds before it. */
  sheets: Scoresheets[];
}

const isFreezing = ({ entry, isCut, played }: OpenPhase): boolean =>
  entry !== undefined && !isCut && played.length > 0;

/**
 * Returns how many Phases with a rule of entry each Participant has come into, or undefined until
 * such a Phase has a Round.
 */
export function reachedIn(
  { phases }: CheckedRecord,
  { outcomes, size }: Scoresheets,
): Uint8Array | undefined {
  if (!phases.some(isFreezing)) return undefined;
  const reached = column(Uint8Array, size);
  phases.filter(isFreezing).forEach(({ opening }, gate) => {
    for (let first = opening.after * size; first < outcomes.length; first += size) {
      for (let p = 0; p < size; p++)
        if (outcomes[first + p] !== RoundOutcome.none) reached[p] = gate + 1;
    }
  });
  return reached;
}

export function frozenIn(checked: CheckedRecord, now: Scoresheets): Frozen | undefined {
  const { record, phases } = checked;
  const reached = reachedIn(checked, now);
  if (!reached) return undefined;
  const sheets = phases.filter(isFreezing).map(({ opening }, gate) => {
    // Whoever played on had not dropped by then, whatever they did later.
    const participants = record.participants.map((one, p) =>
      one.dropped && reached[p]! > gate ? { ...one, dropped: false } : one,
    );
    const rounds = record.rounds.slice(0, opening.after);
    return addUp({ ...checked, record: { ...record, participants, rounds } });
  });
  return { reached, sheets };
}
