import { m } from '$lib/paraglide/messages.js';
import { formatDateTime } from '$lib/shared/text/format.ts';
import type { Settings } from '$protocol/settings.ts';

/** Says whether a list is required, and by when. */
export function dueText({ listsRequired, listsDueAt, timeZone }: Settings): string {
  const time = listsDueAt && formatDateTime(listsDueAt, timeZone);
  if (time) return (listsRequired ? m.lists_required_by : m.lists_optional_by)({ time });
  return listsRequired ? m.lists_required() : m.lists_optional();
}

/** Tells a player who will read their list. */
export const readersText = ({ openLists }: Settings): string =>
  ({ none: m.lists_readers_staff, opponents: m.lists_readers_opponents, cut: m.lists_readers_cut })[
    openLists
  ]();
