import type { Settings } from '$protocol/settings.ts';
import { regionalLocale } from './locale.ts';

/** Formats a time in the Tournament's time zone, wherever the reader is. */
export const formatDateTime = (time: string | number, timeZone: string): string =>
  new Intl.DateTimeFormat(regionalLocale(), {
    timeZone,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  }).format(new Date(time));

/** Formats a day in UTC, so that the server and the browser render the same. */
export const formatDay = (time: string): string =>
  new Intl.DateTimeFormat(regionalLocale(), { timeZone: 'UTC', dateStyle: 'medium' }).format(
    new Date(time),
  );

export function formatFee({ amount, currency }: NonNullable<Settings['fee']>): string {
  const format = new Intl.NumberFormat(regionalLocale(), { style: 'currency', currency });
  return format.format(amount / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 2));
}

/** The first `ListFormat` takes a phone tens of ms to make, and one-on-one needs none. */
export const formatList = (items: string[]): string =>
  items.length < 2 ? items.join() : new Intl.ListFormat(regionalLocale()).format(items);

/** Formats a countdown such as 49:59 or 1:15:00, or +0:01 once time is up. */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.abs(Math.ceil(ms / 1000));
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${ms <= -1000 ? '+' : ''}${lead}:${twoDigits(seconds)}`;
}
