import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { phaseAt } from '$view/plan.ts';
import { roundInPlay, timeLeftMs } from '$view/progress.ts';
import { isSettledIn } from '../moments.ts';

/** People look for their tables for about this long. */
const SEATING_MS = 5 * 60_000;

/** A Round that was running before the wall saw it tells its age only by its clock. */
function ageOf({ view, now }: LiveTournament): number {
  const round = roundInPlay(view);
  const lengthMs = round && phaseAt(view, round.phase).roundLengthMs;
  return lengthMs && view.clock ? Math.max(0, lengthMs - timeLeftMs(view.clock, now)) : 0;
}

/** Gives the time at which the running Round started, for as long as people look for their seats. */
export function followStart(live: LiveTournament): () => number | undefined {
  const running = $derived(roundInPlay(live.view) ? live.view.rounds.length : 0);
  const isSeating = $derived(!isSettledIn(roundInPlay(live.view)?.matches ?? []));
  let known = running;
  let startedAt = $state(live.now - ageOf(live));
  $effect.pre(() => {
    if (running !== known) [known, startedAt] = [running, live.now];
  });
  const start = $derived(isSeating && live.now - startedAt < SEATING_MS ? startedAt : undefined);
  return () => start;
}
