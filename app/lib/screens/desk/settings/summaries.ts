import { systems } from '$engine';
import { phaseNames } from '$lib/live/text/phases.ts';
import { m } from '$lib/paraglide/messages.js';
import { formatDateTime, formatFee } from '$lib/shared/text/format.ts';
import { rulesetLabel, systemLabels } from '$lib/shared/text/labels.ts';
import type { Settings } from '$protocol/settings.ts';
import type { Preset } from './presets.ts';

const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

export const visibilityLabels = {
  unlisted: m.settings_unlisted,
  public: m.settings_public,
  private: m.settings_private,
};

export const matchLengthText = (games: number): string =>
  games === 1 ? m.settings_single_game() : m.best_of({ games });

export const cutText = (size: number): string => (size ? m.top_n({ size }) : m.settings_no_cut());

export const matchSummary = ({ tableSize, bestOf, roundLengthMs }: Preset['rules']): string =>
  joined(
    tableSize > 2 ? m.pods_of({ size: tableSize }) : matchLengthText(bestOf),
    roundLengthMs && m.minutes({ minutes: Math.ceil(roundLengthMs / 60_000) }),
  );

export const occasionSummary = ({ startsAt, timeZone, location }: Settings): string =>
  joined(startsAt && formatDateTime(startsAt, timeZone), location) || m.settings_occasion_none();

export const rulesSummary = (settings: Settings): string =>
  joined(
    rulesetLabel(settings.ruleset),
    !settings.phases && systemLabels[settings.system](),
    matchSummary(settings.mode === 'live' ? settings : { ...settings, roundLengthMs: null }),
  );

export const planSummary = (rounds: number | null, cutSize: number): string =>
  joined(
    rounds ? m.round_count({ count: rounds }) : m.settings_rounds_by_turnout(),
    cutText(cutSize),
  );

export function phasesSummary(settings: Settings): string {
  const { phases, system, swissRounds, cutSize } = settings;
  if (phases) return phaseNames(settings);
  return systems[system].roundsFor ? cutText(cutSize) : planSummary(swissRounds, cutSize);
}

export const entrySummary = ({
  visibility,
  signUp,
  limit,
  waitingList,
  checkIn,
  fee,
  divisions,
  shortNames,
}: Settings): string =>
  joined(
    visibilityLabels[visibility](),
    signUp && m.settings_sign_up_open(),
    limit && m.settings_limit_of({ limit }),
    signUp && limit && waitingList && m.door_waiting_list(),
    checkIn && m.door_check_in(),
    fee && formatFee(fee),
    divisions.join(', '),
    shortNames && m.short_names(),
  );

export const floorSummary = ({ firstTable, skippedTables, judgeCalls }: Settings): string =>
  joined(
    m.floor_settings_from({ table: firstTable || 1 }),
    skippedTables.length && m.floor_settings_without({ count: skippedTables.length }),
    judgeCalls && m.floor_calls(),
  );
