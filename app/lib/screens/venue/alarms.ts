import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Clock } from '$protocol/view.ts';
import { isOver, timeLeftMs } from '$view/progress.ts';
import { stillPlaying } from './moments.ts';

/** An Alarm is a clock that rings at time. */
export interface Alarm {
  id: string;
  clock: Clock | null;
  isUp: boolean;
  /** A Round whose Results are all in ends without a sound. */
  isWanted: boolean;
}

export const alarmFor = (id: string, clock: Clock | null, now: number, isWanted = true): Alarm => ({
  id,
  clock,
  isUp: clock !== null && timeLeftMs(clock, now) <= 0,
  isWanted,
});

/** Returns the Tournament's Alarm, or none if it plays without a clock. */
export function alarmOf(live: LiveTournament): Alarm[] {
  const { view } = live;
  if (isOver(view) || (view.settings.roundLengthMs === null && !view.clock)) return [];
  const isPlaying = stillPlaying(view).length > 0;
  return [alarmFor(view.id, view.clock, live.now, isPlaying || view.clock?.purpose !== undefined)];
}
