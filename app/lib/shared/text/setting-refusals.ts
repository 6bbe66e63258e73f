// The server names settings and Rulesets by their keys.
import type { RulesetId } from '$engine';
import { m } from '$lib/paraglide/messages.js';
import { rulesetLabel } from './labels.ts';

const settingLabels: Record<string, () => string> = {
  ruleset: m.settings_ruleset,
  tableSize: m.settings_table_size,
  system: m.settings_system,
  teams: m.settings_teams,
  firstRound: m.settings_first_round,
  swissRounds: m.settings_rounds,
  cutSize: m.top_cut,
  cutBestOf: m.settings_cut_best_of,
};

export const settingIsFixedText = ({ setting }: { setting: string }): string =>
  m.refusal_setting_is_fixed({ setting: settingLabels[setting]?.() ?? setting });

export const rulesetTableSizeText = ({
  ruleset,
  sizes,
}: {
  ruleset: string;
  sizes: string;
}): string =>
  m.refusal_ruleset_table_size({
    ruleset: rulesetLabel(ruleset as RulesetId),
    sizes,
  });
