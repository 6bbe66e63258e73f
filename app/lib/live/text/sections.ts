import { byDivision, type ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatList } from '$lib/shared/text/format.ts';
import type { Settings } from '$protocol/settings.ts';
import { phaseAt } from '$view/plan.ts';
import type { Section } from '$view/sections.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The group counts from 0. */
const groupName = (group: number): string => m.group_n({ group: LETTERS[group] ?? group + 1 });

/** Returns text such as "Juniors" or "Group B", which is empty in an event that has neither. */
export function sectionName(
  { divisions }: Settings,
  { division, group }: Partial<Pick<Section, 'division' | 'group'>>,
): string {
  const parts = [
    division ?? (divisions.length > 0 && m.no_division()),
    group !== undefined && groupName(group),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Names a flight by the Divisions in it, as in "Juniors and Seniors". */
export function flightName({ view, record }: LiveTournament, ids: ParticipantId[]): string {
  const divisions = byDivision(record, ids, (id) => id);
  return formatList(divisions.map(({ name }) => sectionName(view.settings, { division: name })));
}

/** Names a group or a flight of a Phase that has opened. */
export const poolName = (live: LiveTournament, phase: number, index: number): string =>
  phaseAt(live.view, phase).pools === 'flights'
    ? flightName(live, live.view.openings[phase]!.pools![index]!)
    : groupName(index);
