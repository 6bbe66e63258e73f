import { m } from '$lib/paraglide/messages.js';

export const minutesOf = (ms: number): number => Math.ceil(ms / 60_000);

export const extraTimeText = (ms = 0): string =>
  ms > 0 ? m.floor_extension_of({ minutes: minutesOf(ms) }) : m.floor_extension_none();
