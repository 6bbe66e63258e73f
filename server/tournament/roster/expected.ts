// This file says who plays the next Round, given all that only Organizers know.
import { takesCheckIn } from '../view/door.ts';
import type { ParticipantId } from '../../../engine/index.ts';
import type { PrivateDetails, Tournament } from '../state.ts';
import { memoize } from '../view/memoize.ts';
import { whoPlays, type WhoPlays } from '../view/who-plays.ts';

interface Excused {
  unpaid: ParticipantId[];
  notCheckedIn: ParticipantId[];
  sittingOut: ParticipantId[];
  /** These players get no Match, no Bye and no loss, for any of those three reasons. */
  away: ParticipantId[];
}

type Prospects = Record<'pairing' | 'bye' | 'loss', ParticipantId[]>;

export const owesFee = ({ view }: Tournament, { paid }: PrivateDetails): boolean =>
  view.settings.fee !== null && !paid;

export const isAwaited = ({ view }: Tournament, { checkedIn }: PrivateDetails): boolean =>
  takesCheckIn(view.settings) && !checkedIn;

export const excusedIn = memoize((tournament: Tournament): Excused => {
  const { view, details } = tournament;
  const excused: Excused = { unpaid: [], notCheckedIn: [], sittingOut: [], away: [] };
  for (const { id, dropped } of view.participants) {
    const own = details[id]!;
    const owes = owesFee(tournament, own);
    const isMissing = isAwaited(tournament, own);
    const sitsOut = own.sitsOut?.includes(view.rounds.length + 1);
    if (owes && !dropped) excused.unpaid.push(id);
    if (isMissing && !dropped) excused.notCheckedIn.push(id);
    if (sitsOut && !dropped) excused.sittingOut.push(id);
    if (owes || isMissing || sitsOut) excused.away.push(id);
  }
  return excused;
});

export const playingIn = memoize((tournament: Tournament): WhoPlays =>
  whoPlays(tournament.view, excusedIn(tournament).away),
);

/** A Result that is corrected after the finish can call for another Round too, as in a bracket. */
export const isFinishedEarly = (tournament: Tournament): boolean =>
  tournament.view.status === 'finished' && playingIn(tournament).phase !== null;

/**
 * Sorts the players who are due in a Round that is paired by points into those who get a pairing, a
 * Bye or a loss.
 */
export const prospectsIn = memoize((tournament: Tournament): Prospects => {
  const { view, details } = tournament;
  const prospects: Prospects = { pairing: [], bye: [], loss: [] };
  for (const id of playingIn(tournament).due)
    prospects[details[id]!.assigned?.[view.rounds.length + 1] ?? 'pairing'].push(id);
  return prospects;
});

/** Returns everybody on the list except `ids`, because the engine is told whom to leave out. */
export function allBut({ view }: Tournament, ids: ParticipantId[]): ParticipantId[] {
  const left = new Set(ids);
  return view.participants.filter(({ id }) => !left.has(id)).map(({ id }) => id);
}
