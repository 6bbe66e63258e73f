import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { toast } from '$lib/ui/toasts.svelte.ts';
import { isOver, runningRound } from '$protocol/progress.ts';
import type { MatchView } from '$protocol/view.ts';
import type { LiveDesk } from '../desk.svelte.ts';

const forfeitedBy = ({ view }: LiveTournament, id: ParticipantId): MatchView | undefined =>
  runningRound(view)?.matches.find(({ forfeits }) => forfeits?.includes(id));

/** Dropped, and with a loss in the running Round that was not played. */
export function isNoShow(live: LiveTournament, id: ParticipantId): boolean {
  if (isOver(live.view) || !live.participantsById.get(id)?.dropped) return false;
  return Boolean(forfeitedBy(live, id) ?? runningRound(live.view)?.losses?.includes(id));
}

export async function undoNoShow(
  live: LiveTournament,
  desk: LiveDesk,
  participant: ParticipantId,
): Promise<void> {
  // Otherwise their pod went on without them, and the server proposes a Seat.
  const hasSeat = forfeitedBy(live, participant) !== undefined;
  await desk.send({ type: 'letPlay', round: live.view.rounds.length, participant });
  if (!hasSeat) desk.isRepairing = true;
  toast(m.desk_is_back({ name: live.nameOf(participant) }));
}
