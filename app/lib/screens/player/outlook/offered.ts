import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { runningRound } from '$view/progress.ts';
import { currentPhase, isByPoints } from '$view/plan.ts';

const LAST_ROUNDS = 2;

/**
 * The outlook is offered in the last Swiss Rounds before a Top cut, for as long as a Result can
 * change it.
 */
export function hasOutlook(live: LiveTournament, id: ParticipantId): boolean {
  const { view, participantsById, overview } = live;
  const { outlook, cutSize, mode } = view.settings;
  if (!outlook || !cutSize || !isByPoints(view, currentPhase(view)) || mode !== 'live')
    return false;
  if (view.status !== 'swiss' || participantsById.get(id)?.dropped) return false;
  const running = runningRound(view);
  const toCome = overview.plannedRounds - view.rounds.length;
  if (toCome <= 0)
    return !!running && (!live.hasField || running.matches.some(({ wins }) => !wins));
  return toCome + (running ? 1 : 0) <= LAST_ROUNDS;
}
