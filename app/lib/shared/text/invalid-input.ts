// The server words what is wrong with a field for programmers, and in English.
import { m } from '$lib/paraglide/messages.js';
import { baseLocale, getLocale } from '$lib/paraglide/runtime.js';
import { LIMITS } from '$protocol/limits.ts';

const username = (): string => m.invalid_username({ max: LIMITS.usernameLength });
const name = (): string => m.invalid_name({ max: LIMITS.nameLength });
const text = (label: () => string, max: number) => () => m.invalid_text({ field: label(), max });
const number = (label: () => string, min: number, max: number) => () =>
  m.invalid_number({ field: label(), min, max });
const other = (label: () => string) => () => m.invalid_field({ field: label() });

/**
 * Each message gives the whole rule of a field that people type into, whichever part of it was
 * broken.
 */
const rules = new Map<string, () => string>(
  Object.entries({
    username,
    usernames: username,
    password: () =>
      m.invalid_password({ min: LIMITS.minPasswordLength, max: LIMITS.passwordLength }),
    name,
    names: name,
    members: () => m.invalid_members({ limit: LIMITS.teamMembers, max: LIMITS.nameLength }),
    group: text(m.desk_group, LIMITS.nameLength),
    format: text(m.fact_format, LIMITS.nameLength),
    search: text(m.search_name, LIMITS.nameLength),
    location: text(m.settings_location, LIMITS.locationLength),
    description: text(m.settings_description, LIMITS.descriptionLength),
    limit: number(m.settings_limit, 2, LIMITS.participants),
    swissRounds: number(m.settings_rounds, 1, LIMITS.rounds),
    roundLengthMs: number(m.settings_round_minutes, 1, LIMITS.roundLengthMs / 60_000),
    startsAt: other(m.settings_starts_at),
    timeZone: other(m.settings_time_zone),
    amount: other(m.settings_fee),
    currency: other(m.settings_currency),
    wins: other(m.result),
    draws: other(m.result),
    scores: other(m.points_scored),
    code: other(m.recovery_code),
    token: m.invalid_link,
    after: m.invalid_link,
    endpoint: m.invalid_endpoint,
  }),
);

/** `field` is a path such as `changes.fee.amount` or `names[3]`. */
export function invalidInputText({ field, problem }: { field: string; problem: string }): string {
  const rule = rules.get(/(\w+)(\[\d+\])*$/.exec(field)?.[1] ?? '');
  if (rule) return rule();
  const plain = m.invalid_field({ field });
  return getLocale() === baseLocale ? `${plain} (${problem})` : plain;
}
