import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { plannedRounds } from '$view/lengths.ts';
import { runningRound } from '$view/progress.ts';
import { currentPhase, isByPoints } from '$view/plan.ts';

const LAST_ROUNDS = 2;

/**
 * The outlook is offered in the last Swiss Rounds before a Top cut, for as long as a Result can
 * change it.
 */
export function hasOutlook({ view, participantsById }: LiveTournament, id: ParticipantId): boolean {
  const { outlook, cutSize, mode } = view.settings;
  if (!outlook || !cutSize || !isByPoints(view, currentPhase(view)) || mode !== 'live')
    return false;
  if (view.status !== 'swiss' || participantsById.get(id)?.dropped) return false;
  const running = runningRound(view);
  const toCome = plannedRounds(view) - view.rounds.length;
  if (toCome <= 0) return running?.matches.some(({ wins }) => !wins) ?? false;
  return toCome + (running ? 1 : 0) <= LAST_ROUNDS;
}
