// This file stores what the device keeps for its viewer. If a browser blocks storage, nothing
// outlasts the page.

/** static/offline.html reads this key too. */
export const NOTE_KEY = 'kept:note';

/** A Guest has no list of their Tournaments, so the start page leads back to the latest. */
export const GUEST_AT_KEY = 'kept:guest-at';

/** A Guest's pushes go on once they have left the waiting list, and so must their switch. */
export const guestPushKey = (tournament: string): string => `pushes:${tournament}`;

/** The page lives on for a moment after signing out, and must not write its table back. */
let hasLeft = false;

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or removes the key if no value is given. */
export function keep(key: string, value?: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else if (!hasLeft) localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full.
  }
}

export function forgetNote(tournament: string): void {
  if (recall<{ path: string }>(NOTE_KEY)?.path === `/t/${tournament}`) keep(NOTE_KEY);
}

export function forgetViewer(): void {
  hasLeft = true;
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith('kept:')) keep(key);
  } catch {
    // Storage is blocked, so there is nothing to forget.
  }
}
