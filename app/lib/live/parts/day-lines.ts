import { listedIn, type ParticipantId } from '$engine';
import { phaseName } from '$lib/live/text/phases.ts';
import { m } from '$lib/paraglide/messages.js';
import type { TournamentView } from '$protocol/view.ts';
import { isNewDay } from '$view/gates.ts';
import { phaseAt } from '$view/plan.ts';

/**
 * Those who missed a Day 2 rank below all who played it, whatever their points. Returns the words
 * that say so, by the last row of each section that is above them.
 */
export function dayLines(
  view: TournamentView,
  sections: { rows: { id: ParticipantId }[] }[],
): Map<ParticipantId, string> {
  const lines = new Map<ParticipantId, string>();
  view.openings.forEach(({ after: round }, phase) => {
    if (!isNewDay(phaseAt(view, phase))) return;
    const played = new Set(view.rounds.slice(round).flatMap(listedIn));
    const text = m.gate_below({ name: phaseName(view.settings, phase), round });
    for (const { rows } of sections) {
      const last = rows[rows.findIndex(({ id }) => !played.has(id)) - 1];
      if (last) lines.set(last.id, text);
    }
  });
  return lines;
}
