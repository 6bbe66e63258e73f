import type { TournamentView } from '$protocol/view.ts';
import { nextDay } from '$view/gates.ts';

/** Returns the Phase of the `next` Round if that Round begins a new day. */
export const comingDay = (view: TournamentView, next: number | null): number | undefined =>
  next === nextDay(view) ? next : undefined;
