import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { toast } from '$lib/ui/toasts.svelte.ts';
import { isOver, runningRound } from '$protocol/progress.ts';
import type { MatchView } from '$protocol/view.ts';
import type { LiveDesk } from '../desk.svelte.ts';
import { proposeRepair } from './propose.ts';

const forfeitedBy = ({ view }: LiveTournament, id: ParticipantId): MatchView | undefined =>
  runningRound(view)?.matches.find(({ forfeits }) => forfeits?.includes(id));

/** Dropped, and with a loss in the running Round that was not played. */
export function isNoShow(live: LiveTournament, id: ParticipantId): boolean {
  if (isOver(live.view) || !live.participantsById.get(id)?.dropped) return false;
  return Boolean(forfeitedBy(live, id) ?? runningRound(live.view)?.losses?.includes(id));
}

/** The Drop goes first, as a bracket would forfeit the Match of a dropped player again. */
export async function undoNoShow(
  live: LiveTournament,
  desk: LiveDesk,
  participant: ParticipantId,
): Promise<void> {
  const round = live.view.rounds.length;
  const match = forfeitedBy(live, participant);
  await desk.send({ type: 'reinstateParticipant', participant });
  if (match) {
    await desk.send({ type: 'clearResult', round, table: match.table });
    const absent = match.forfeits?.filter(
      (id) => id !== participant && live.participantsById.get(id)?.dropped,
    );
    for (const other of absent ?? [])
      await desk.send({ type: 'markNoShow', round, participant: other });
  } else {
    // Their pod went on without them, so they need a Seat again.
    await desk.send({ type: 'assignOutcome', participant, round, outcome: null });
    await proposeRepair(desk);
  }
  toast(m.desk_is_back({ name: live.nameOf(participant) }));
}
