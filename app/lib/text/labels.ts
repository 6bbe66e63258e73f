import type { RulesetId, SystemId } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import type { Status } from '$protocol/view.ts';

export const rulesetLabels: Record<RulesetId, () => string> = {
  mtr: m.ruleset_mtr,
  'mtr-melee': m.ruleset_mtr_melee,
  topdeck: m.ruleset_topdeck,
  addendum: m.ruleset_addendum,
  pokemon: m.ruleset_pokemon,
  yugioh: m.ruleset_yugioh,
  reform: m.ruleset_reform,
  'points-scored': m.ruleset_points_scored,
};

export const systemLabels: Record<SystemId, () => string> = {
  swiss: m.system_swiss,
  'round-robin': m.system_round_robin,
  'single-elimination': m.system_single_elimination,
};

export const statusLabels: Record<Status, () => string> = {
  registration: m.status_registration,
  swiss: m.status_running,
  cut: m.top_cut,
  finished: m.status_finished,
  cancelled: m.status_cancelled,
};

/** What the rulebook says happens at time. Tablecall only passes it on. */
export const timeUpRules: Record<RulesetId, () => string> = {
  mtr: m.time_up_five_turns,
  'mtr-melee': m.time_up_five_turns,
  reform: m.time_up_five_turns,
  topdeck: m.time_up_house_rule,
  addendum: m.time_up_house_rule,
  pokemon: m.time_up_three_turns,
  yugioh: m.time_up_house_rule,
  'points-scored': m.time_up_house_rule,
};
