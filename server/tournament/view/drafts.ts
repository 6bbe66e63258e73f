// This file says who sits where in a draft.
import type { ParticipantId } from '../../../engine/index.ts';
import type { OpeningView, TournamentView } from '../../protocol/view.ts';
import type { DraftSeat } from '../../protocol/views.ts';
import { memoize } from './memoize.ts';
import { phaseAt } from './plan.ts';
import { isOver } from './progress.ts';

/** A larger pod is no table that a screen could draw. */
export const LARGEST_DRAWN_POD = 12;

export const isDraft = (view: Pick<TournamentView, 'settings'>, phase: number): boolean =>
  phaseAt(view, phase).pools === 'draft';

/** Returns the Phases whose draft has been seated. */
export const seatedDrafts = (view: TournamentView): number[] =>
  view.openings.flatMap((_, phase) => (isDraft(view, phase) ? phase : []));

/** Returns the Phase whose draft is seated and has had no Round yet. */
export function draftUnderWay(view: TournamentView): number | undefined {
  const phase = view.openings.length - 1;
  const isAhead = view.openings[phase]?.after === view.rounds.length && !isOver(view);
  return isAhead && isDraft(view, phase) ? phase : undefined;
}

export const seatsIn = memoize(({ pools = [] }: OpeningView): Map<ParticipantId, DraftSeat> => {
  const seats = new Map<ParticipantId, DraftSeat>();
  pools.forEach((drafters, pod) =>
    drafters.forEach((id, seat) => seats.set(id, { pod: pod + 1, seat: seat + 1, drafters })),
  );
  return seats;
});

/** Returns somebody's Seat in the draft that is under way. */
export function draftSeatOf(view: TournamentView, id: ParticipantId): DraftSeat | undefined {
  const phase = draftUnderWay(view);
  return phase === undefined ? undefined : seatsIn(view.openings[phase]!).get(id);
}
