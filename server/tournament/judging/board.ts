// The end-of-round board shows what Judges have seen at each table, and who stays at which.
import type { TableMark } from '../../protocol/judging.ts';
import type { Tournament } from '../state.ts';
import type { AccountRef } from '../stored.ts';
import { memoizeBy } from '../view/memoize.ts';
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

const isCurrent = ({ board, view }: Tournament): boolean => board.round === view.rounds.length;

/** Returns the marks by Match id. They stay the same object while only Results come in. */
export const marksOf = memoizeBy(
  (tournament: Tournament) => {
    const { board, owner, coOrganizers, judges } = tournament;
    return [board, owner, coOrganizers, judges, isCurrent(tournament)];
  },
  (tournament): Record<number, TableMark> => {
    const all = isCurrent(tournament) ? Object.entries(tournament.board.marks) : [];
    return Object.fromEntries(all.map(([id, mark]) => [id, shown(tournament, mark)]));
  },
);
