import { rulesets, type Participant, type RulesetId, type SystemId } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import type { Settings } from '$protocol/settings.ts';
import type { Status } from '$protocol/view.ts';

/** These describe the Rulesets that have no proper name. */
const descriptions: Partial<Record<RulesetId, () => string>> = {
  mtr: m.ruleset_mtr,
  'mtr-melee': m.ruleset_mtr_melee,
  topdeck: m.ruleset_topdeck,
  addendum: m.ruleset_addendum,
  reform: m.ruleset_reform,
  'points-scored': m.ruleset_points_scored,
};

export const rulesetLabel = (id: RulesetId): string =>
  descriptions[id]?.() ?? rulesets[id].name ?? id;

export const systemLabels: Record<SystemId, () => string> = {
  swiss: m.system_swiss,
  'round-robin': m.system_round_robin,
  'single-elimination': m.system_single_elimination,
  'double-elimination': m.system_double_elimination,
};

export const statusLabels: Record<Status, () => string> = {
  registration: m.status_registration,
  swiss: m.status_running,
  cut: m.top_cut,
  finished: m.status_finished,
  cancelled: m.status_cancelled,
};

/** Says what the rulebook prescribes when time is up. Tablecall only passes it on. */
export function timeUpRule({ ruleset, game }: Pick<Settings, 'ruleset' | 'game'>): string {
  // Another game may score as Magic does, and still end its Matches in its own way.
  const isBorrowed = game === 'other' && !rulesets[ruleset].name;
  const turns = isBorrowed ? undefined : rulesets[ruleset].extraTurns;
  if (turns === 1) return m.time_up_turn();
  return turns ? m.time_up_turns({ turns }) : m.time_up_house_rule();
}

/** Returns the label for somebody who is no longer playing. */
export function leaverLabel(participant: Participant | undefined): string | undefined {
  if (participant?.disqualified) return m.disqualified();
  return participant?.dropped ? m.dropped() : undefined;
}
