import type { StaffView } from '../../protocol/views.ts';
import { marksOf } from '../judging/board.ts';
import { listPenalties } from '../penalties/listing.ts';
import { deckChecksView } from '../deck-checks/checked.ts';
import { owingLists } from '../decks/missing.ts';
import type { Tournament } from '../state.ts';
import { memoize } from '../view/memoize.ts';
import { roundInPlay } from '../view/progress.ts';

const personalIn = memoize((details: Tournament['details']) => {
  const personal: Pick<StaffView, 'inFull' | 'birthYears'> = { inFull: {}, birthYears: {} };
  for (const [id, { inFull, birthYear }] of Object.entries(details)) {
    if (inFull) personal.inFull[id] = inFull;
    if (birthYear) personal.birthYears[id] = birthYear;
  }
  return personal;
});

export const staffViewOf = memoize((tournament: Tournament): StaffView => {
  const matches = roundInPlay(tournament.view)?.matches ?? [];
  return {
    ...personalIn(tournament.details),
    listsOwed: owingLists(tournament).length,
    deckChecks: deckChecksView(tournament),
    outstanding: matches.filter(({ wins }) => !wins).length,
    penalties: listPenalties(tournament.penalties),
    notes: tournament.notes,
    marks: marksOf(tournament),
  };
});

/** A Judge who plays must not know that their table is about to be checked. */
export const playingJudgeViewOf = memoize((tournament: Tournament): StaffView => {
  const { deckChecks, ...rest } = staffViewOf(tournament);
  return rest;
});
