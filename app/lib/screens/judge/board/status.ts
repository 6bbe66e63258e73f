import { m } from '$lib/paraglide/messages.js';
import type { TableMark, TableState } from '$protocol/judging.ts';
import type { MatchView } from '$protocol/view.ts';

export type TableStatus = TableState | 'unknown' | 'disputed' | 'done';

/** A disputed Result holds the Round up as a missing one does. */
export const isOpen = ({ wins, status }: MatchView): boolean => !wins || status === 'disputed';

export function statusOf(match: MatchView, mark?: TableMark): TableStatus {
  if (!isOpen(match)) return 'done';
  if (match.status === 'disputed' && mark?.state !== 'watching') return 'disputed';
  return mark?.state ?? 'unknown';
}

const labels = {
  unknown: m.board_unknown,
  playing: m.board_playing,
  empty: m.board_empty,
  disputed: m.disputed,
  done: m.board_done,
};

export const statusText = (status: TableStatus, mark?: TableMark): string =>
  status === 'watching' ? (mark?.by ?? '') : labels[status]();

/** All tables share one clock, so their extra time alone sets their order. */
export const byTimeLeft = (matches: MatchView[]): MatchView[] =>
  matches.toSorted((a, b) => (b.extraMs ?? 0) - (a.extraMs ?? 0) || a.table - b.table);
