import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { toast } from '$lib/ui/toasts.svelte.ts';
import { wasPlayed } from '$protocol/forfeits.ts';
import { roundInPlay } from '$protocol/progress.ts';
import type { LiveDesk } from '../desk.svelte.ts';
import { repairableRound } from './needs.ts';

/** Dropped, and with a loss in the running Round that was not played. */
export function noShows({ view, participantsById }: LiveTournament): ParticipantId[] {
  const { matches = [], losses = [] } = roundInPlay(view) ?? {};
  const unplayed = matches.filter((match) => !wasPlayed(match));
  const lost = [...unplayed.flatMap(({ forfeits = [] }) => forfeits), ...losses];
  return lost.filter(
    (id) => participantsById.get(id)?.dropped && !participantsById.get(id)?.disqualified,
  );
}

/** Still in, but without a Match or a Bye in the running Swiss Round, as those who sit it out are. */
export function bystanders({ view, participants }: LiveTournament): ParticipantId[] {
  const round = repairableRound(view);
  if (!round) return [];
  const placed = new Set([...round.matches.flatMap(({ seats }) => seats), ...round.byes]);
  return participants.filter(({ id, dropped }) => !dropped && !placed.has(id)).map(({ id }) => id);
}

/** Somebody whose table still stands just plays; for anybody else the server proposes a Seat. */
export async function letPlay(
  live: LiveTournament,
  desk: LiveDesk,
  participant: ParticipantId,
): Promise<void> {
  const hasSeat = roundInPlay(live.view)?.matches.some(({ seats }) => seats.includes(participant));
  await desk.send({ type: 'letPlay', round: live.view.rounds.length, participant });
  if (hasSeat) toast(m.desk_is_back({ name: live.nameOf(participant) }));
  else desk.isRepairing = true;
}
