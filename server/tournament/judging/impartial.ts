// A Judge who plays is only a player in their own case. An Organizer may decide theirs, because an
// event may have no other Staff, and the log shows it.
import type { ParticipantId } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Context } from '../decision.ts';
import type { Tournament } from '../state.ts';
import { runningMatchOf } from '../view/progress.ts';

/** Refuses a Judge who is one of these players. */
export function requireImpartial({ access }: Context, players: ParticipantId[]): void {
  const { organizer, participant } = access;
  if (!organizer && participant && players.includes(participant)) refuse('judge-is-involved');
}

/** Refuses a Judge who is this player, or sits at their table. */
export function requireImpartialTo(
  { view }: Tournament,
  context: Context,
  player: ParticipantId,
): void {
  requireImpartial(context, runningMatchOf(view, player)?.seats ?? [player]);
}
