import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { toast } from '$lib/shared/ui/toasts.svelte.ts';
import { isAmong } from '$view/lookups.ts';
import { roundInPlay } from '$view/progress.ts';
import { hasNoRound } from '$view/short-pools.ts';
import type { LiveDesk } from '../desk.svelte.ts';
import { repairableRound } from './needs.ts';

/**
 * Returns the players who are still in but have no Match or Bye in the running Swiss Round, such as
 * those who sit it out.
 */
export function bystanders({ view, participants }: LiveTournament): ParticipantId[] {
  const round = repairableRound(view);
  if (!round) return [];
  const placed = new Set([...round.matches.flatMap(({ seats }) => seats), ...round.byes]);
  const hasEnded = (id: ParticipantId): boolean => hasNoRound(view, id, view.rounds.length);
  const { entrants } = view.openings[round.phase]!;
  return participants
    .filter(({ id }) => !entrants || isAmong(entrants, id))
    .filter(({ id, dropped }) => !dropped && !placed.has(id) && !hasEnded(id))
    .map(({ id }) => id);
}

/** Somebody whose table still stands just plays; for anybody else the server proposes a Seat. */
export async function letPlay(
  live: LiveTournament,
  desk: LiveDesk,
  participant: ParticipantId,
): Promise<void> {
  await desk.send({ type: 'letPlay', round: live.view.rounds.length, participant });
  const hasSeat = roundInPlay(live.view)?.matches.some(({ seats }) => seats.includes(participant));
  if (hasSeat) toast(m.desk_is_back({ name: live.nameOf(participant) }));
  else desk.isRepairing = true;
}
