import { m } from '$lib/paraglide/messages.js';
import type { Settings } from '$protocol/settings.ts';

/** The names are the labels of the settings form. */
export const settingNames: Record<keyof Settings, () => string> = {
  name: m.settings_name,
  startsAt: m.settings_starts_at,
  timeZone: m.settings_time_zone,
  location: m.settings_location,
  description: m.settings_description,
  format: m.settings_format,
  ruleset: m.settings_ruleset,
  tableSize: m.settings_table_size,
  system: m.settings_system,
  teams: m.settings_teams,
  bestOf: m.settings_best_of,
  swissRounds: m.settings_rounds,
  pairingOrder: m.settings_pairing_order,
  firstRound: m.settings_first_round,
  cutSize: m.top_cut,
  phases: m.settings_phases,
  divisions: m.settings_divisions,
  cutBestOf: m.settings_cut_best_of,
  roundLengthMs: m.settings_round_minutes,
  limit: m.settings_limit,
  fee: m.settings_fee,
  signUp: m.settings_sign_up,
  visibility: m.settings_visibility,
  mode: m.settings_afterwards,
  firstTable: m.floor_first_table,
  skippedTables: m.floor_skipped_tables,
  judgeCalls: m.floor_allow_calls,
  outlook: m.floor_allow_outlook,
};
