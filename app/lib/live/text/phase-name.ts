import { m } from '$lib/paraglide/messages.js';
import { systemLabels } from '$lib/shared/text/labels.ts';
import type { Settings } from '$protocol/settings.ts';
import { isNewDay } from '$view/gates.ts';
import { planOf, type PlannedPhase } from '$view/plan.ts';

function cutName({ entry, pools }: PlannedPhase): string {
  if (!entry || 'points' in entry) return m.top_cut();
  return (pools === 'draft' ? m.phase_top_draft : m.top_n)({ size: entry.top });
}

/** Returns the Organizer's name for a Phase, or what players would call it: "Day 2", "Top 8". */
export function phaseName(settings: Settings, index: number): string {
  const plan = planOf(settings);
  const phase = plan[index]!;
  const upToHere = plan.slice(0, index + 1);
  if (phase.name) return phase.name;
  if (phase.stage === 'cut') return cutName(phase);
  if (isNewDay(phase)) return m.phase_day({ day: upToHere.filter(isNewDay).length + 1 });
  if (phase.pools === 'draft') {
    const number = upToHere.filter(({ pools }) => pools === 'draft').length;
    return number > 1 ? m.phase_draft_n({ number }) : m.phase_draft();
  }
  if (typeof phase.pools === 'object') return m.phase_groups();
  if (index === 0 && isNewDay(plan[1])) return m.phase_day({ day: 1 });
  const isOneFormat = plan.every(({ format }) => format === phase.format);
  return (!isOneFormat && phase.format) || systemLabels[phase.system]();
}
