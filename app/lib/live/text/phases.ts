import type { EntryRule } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import { systemLabels } from '$lib/shared/text/labels.ts';
import type { Settings } from '$protocol/settings.ts';
import { planOf } from '$view/plan.ts';
import { phaseName } from './phase-name.ts';

// The name has a file of its own, because a phone needs nothing else from here.
export { phaseName };

/** Returns text such as "from 18 points" or "Top 32 and ties". */
export function entryText(entry: EntryRule): string {
  if ('points' in entry) return m.phase_from_points({ count: entry.points });
  return (entry.ties ? m.phase_top_and_ties : m.top_n)({ size: entry.top });
}

/** Says what sets a Phase apart, beyond its name. `rounds` is left out where it is not known. */
export function phaseDetails(settings: Settings, index: number, rounds?: number): string {
  const plan = planOf(settings);
  const { system, entry, pools, format, stage } = plan[index]!;
  const name = phaseName(settings, index);
  const isOneFormat = plan.every((other) => other.format === format);
  const usualSystem = stage === 'cut' ? 'single-elimination' : 'swiss';
  const parts = [
    entry && !(stage === 'cut' && pools === 'draft') && entryText(entry),
    pools === 'draft' ? m.phase_draft() : !isOneFormat && format,
    typeof pools === 'object' && m.phase_group_count({ count: pools.groups }),
    system !== usualSystem && systemLabels[system](),
    stage !== 'cut' && rounds && m.round_count({ count: rounds }),
  ];
  return parts
    .filter((part) => part && !name.toLowerCase().includes(part.toLowerCase()))
    .join(' · ');
}

/** Returns text such as "Day 1 → Day 2 → Top 8". */
export const phaseNames = (settings: Settings): string =>
  planOf(settings)
    .map((_, index) => phaseName(settings, index))
    .join(' → ');
