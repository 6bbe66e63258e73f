import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Desk } from '$protocol/answers.ts';

/** Who gets this outcome in the coming Swiss Round without being paired. */
export const assignedNext = (
  live: LiveTournament,
  { assigned, unpaid, sittingOut }: Desk,
  wanted: 'bye' | 'loss',
): ParticipantId[] =>
  assigned
    .filter(({ round, outcome }) => round === live.view.rounds.length + 1 && outcome === wanted)
    .map(({ participant }) => participant)
    .filter(
      (id) =>
        !live.participantsById.get(id)?.dropped && !unpaid.includes(id) && !sittingOut.includes(id),
    );
