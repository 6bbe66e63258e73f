import type { ParticipantView } from '../../protocol/view.ts';
import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { memoize } from '../view/memoize.ts';
import { playingIn } from './expected.ts';

const stillIn = memoize((participants: ParticipantView[]): ParticipantView[] =>
  participants.filter(({ disqualified, dropped }) => disqualified && !dropped),
);

/** Somebody who was disqualified after the end plays no more if the Tournament goes on after all. */
export function dropDisqualified(tournament: Tournament): TournamentEvent[] {
  const disqualified = stillIn(tournament.view.participants);
  if (disqualified.length === 0 || playingIn(tournament).phase === null) return [];
  return disqualified.map(({ id }) => ({ type: 'participantDropped', participant: id }));
}
