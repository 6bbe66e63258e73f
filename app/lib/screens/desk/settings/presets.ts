import { m } from '$lib/paraglide/messages.js';
import { gameLabel } from '$lib/shared/text/games.ts';
import { rulesetLabel } from '$lib/shared/text/labels.ts';
import type { PhaseSettings, Settings } from '$protocol/settings.ts';
import { AGE_DIVISIONS } from '$view/ages.ts';
import { impliedGame } from '$view/game.ts';
import { settingsFor } from '$view/settings.ts';

export interface Preset {
  label: () => string;
  rules: Pick<
    Settings,
    'ruleset' | 'tableSize' | 'bestOf' | 'cutBestOf' | 'cutSize' | 'roundLengthMs' | 'format'
  > &
    Partial<Settings>;
  /** The summary says what sets the preset apart, where that is more than its Matches. */
  summary?: () => string;
}

const duel = (
  ruleset: Settings['ruleset'],
  bestOf: Settings['bestOf'],
  minutes: number,
): Preset['rules'] => ({
  ruleset,
  game: impliedGame({ ruleset, format: null }),
  tableSize: 2,
  bestOf,
  cutBestOf: bestOf,
  cutSize: 0,
  roundLengthMs: minutes * 60_000,
  format: null,
});

const pods = (ruleset: Settings['ruleset'], minutes: number): Preset['rules'] => ({
  ...duel(ruleset, 1, minutes),
  tableSize: 4,
  format: 'Commander',
});

const TWO_DAYS: PhaseSettings[] = [
  { system: 'swiss', rounds: 8 },
  { system: 'swiss', rounds: 6, entry: { points: 18 } },
  { system: 'single-elimination', entry: { top: 8 } },
];

const LEAGUE_CUP: PhaseSettings[] = [
  { system: 'swiss', pools: 'flights' },
  { system: 'single-elimination', entry: { top: 8, byAttendance: true } },
];

/** So many of the presets are shown before the Organizer asks for more. */
export const COMMON_PRESETS = 5;

export const presets: [Preset, ...Preset[]] = [
  { label: m.settings_preset_fnm, rules: duel('mtr', 3, 50) },
  {
    label: m.preset_draft,
    summary: m.preset_draft_summary,
    rules: {
      ...duel('mtr', 3, 50),
      format: 'Draft',
      phases: [{ system: 'swiss', pools: 'draft' }],
    },
  },
  // The Addendum seats everybody, where TopDeck would give some a Bye on their evening out.
  { label: m.settings_preset_commander, rules: pods('addendum', 90) },
  { label: () => rulesetLabel('pokemon'), rules: { ...duel('pokemon', 1, 30), cutBestOf: 3 } },
  { label: () => rulesetLabel('yugioh'), rules: duel('yugioh', 3, 50) },
  {
    label: m.preset_sealed,
    summary: m.preset_sealed_summary,
    rules: { ...duel('mtr', 3, 50), format: 'Sealed' },
  },
  {
    label: m.preset_two_days,
    summary: m.preset_two_days_summary,
    rules: { ...duel('mtr', 3, 50), phases: TWO_DAYS },
  },
  { label: m.settings_preset_cedh, rules: { ...pods('topdeck', 80), cutSize: 4 } },
  {
    label: m.preset_league_cup,
    summary: m.preset_league_cup_summary,
    rules: {
      ...duel('pokemon', 1, 30),
      cutBestOf: 3,
      cutSize: 8,
      divisions: AGE_DIVISIONS,
      shortNames: true,
      phases: LEAGUE_CUP,
    },
  },
  {
    label: m.system_double_elimination,
    summary: m.preset_double_elimination_summary,
    rules: { ...duel('mtr', 3, 50), system: 'double-elimination' },
  },
  { label: () => gameLabel('lorcana'), rules: { ...duel('mtr', 3, 50), game: 'lorcana' } },
  { label: () => 'Riftbound', rules: { ...duel('mtr', 3, 60), game: 'other' } },
  { label: () => rulesetLabel('flesh-and-blood'), rules: duel('flesh-and-blood', 1, 55) },
  { label: m.settings_preset_wargame, rules: duel('points-scored', 1, 180) },
  { label: () => gameLabel('other'), rules: { ...duel('mtr', 3, 50), game: 'other' } },
];

export const settingsFrom = ({ label, rules }: Preset): Settings =>
  settingsFor({
    name: label(),
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    signUp: true,
    visibility: 'unlisted',
    ...rules,
  });
