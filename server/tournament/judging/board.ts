// The board for the end of a Round: what Judges have seen at each table, and who stays at which.
import type { TableMark } from '../../protocol/judging.ts';
import type { Tournament } from '../state.ts';
import type { AccountRef } from '../stored.ts';
import type { StoredMark } from './events.ts';

const staffMember = (
  { owner, coOrganizers, judges }: Tournament,
  { id }: AccountRef,
): AccountRef | undefined =>
  [owner, ...coOrganizers, ...judges].find((one) => one?.id === id) ?? undefined;

/** Somebody who has left the Staff watches no table. */
export const watcherOf = (tournament: Tournament, mark?: StoredMark): AccountRef | undefined =>
  mark?.state === 'watching' ? staffMember(tournament, mark.by) : undefined;

function shown(tournament: Tournament, mark: StoredMark): TableMark {
  const { state, by, at } = mark;
  if (state !== 'watching') return { state, by: by.username, at };
  const watcher = watcherOf(tournament, mark);
  return { state: watcher ? state : 'playing', by: (watcher ?? by).username, at };
}

const memos = new WeakMap<object, { grounds: unknown[]; marks: Record<number, TableMark> }>();

/** Returns the marks by Match id. They stay the same object while only Results come in. */
export function marksOf(tournament: Tournament): Record<number, TableMark> {
  const { board, owner, coOrganizers, judges, view } = tournament;
  const isCurrent = board.round === view.rounds.length;
  const grounds = [owner, coOrganizers, judges, isCurrent];
  const known = memos.get(board);
  if (known && grounds.every((part, i) => part === known.grounds[i])) return known.marks;
  const all = isCurrent ? Object.entries(board.marks) : [];
  const marks = Object.fromEntries(all.map(([id, mark]) => [id, shown(tournament, mark)]));
  memos.set(board, { grounds, marks });
  return marks;
}
