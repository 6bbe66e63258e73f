import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { isSwissUntil, nextGate } from '$view/gates.ts';
import { runningRound } from '$view/progress.ts';
import { currentPhase, phaseAt } from '$view/plan.ts';

const LAST_ROUNDS = 2;

/**
 * The outlook is offered in the last Swiss Rounds before a gate of places, such as a Top cut, for
 * as long as a Result can change it.
 */
export function hasOutlook(live: LiveTournament, id: ParticipantId): boolean {
  const { view, player, participantsById, overview } = live;
  const { outlook, mode } = view.settings;
  const gate = nextGate(view);
  if (!outlook || !gate || mode !== 'live' || (player?.id === id && player.gate !== gate))
    return false;
  const { entry } = phaseAt(view, gate);
  if (!entry || 'points' in entry || !isSwissUntil(view, gate)) return false;
  if (view.status !== 'swiss' || participantsById.get(id)?.dropped) return false;
  const running = runningRound(view);
  // A small flight reaches the gate after fewer Rounds than the others.
  const early = player?.id === id && gate === currentPhase(view) + 1 ? player.lastRound : null;
  const toCome = (early ?? overview.dayEndsAfter ?? overview.plannedRounds) - view.rounds.length;
  if (early && toCome < 0) return false;
  if (toCome <= 0)
    return !!running && (!live.hasField || running.matches.some(({ wins }) => !wins));
  return toCome + (running ? 1 : 0) <= LAST_ROUNDS;
}
