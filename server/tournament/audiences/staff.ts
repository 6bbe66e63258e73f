import type { StaffView } from '../../protocol/views.ts';
import { marksOf } from '../judging/board.ts';
import { listPenalties } from '../penalties/listing.ts';
import type { Tournament } from '../state.ts';
import { memoize } from '../view/memoize.ts';
import { roundInPlay } from '../view/progress.ts';

export const staffViewOf = memoize((tournament: Tournament): StaffView => {
  const matches = roundInPlay(tournament.view)?.matches ?? [];
  return {
    outstanding: matches.filter(({ wins }) => !wins).length,
    penalties: listPenalties(tournament.penalties),
    notes: tournament.notes,
    marks: marksOf(tournament),
  };
});
