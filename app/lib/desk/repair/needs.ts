import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Desk } from '$protocol/answers.ts';
import { isDrawn, roundInPlay } from '$protocol/progress.ts';
import type { RoundView, TournamentView } from '$protocol/view.ts';

/** A schedule or a bracket decides its own pairings, so only a Swiss Round can be repaired. */
export function repairableRound(view: TournamentView): RoundView | undefined {
  const round = roundInPlay(view);
  return isDrawn(view.settings, round?.stage) ? round : undefined;
}

export type Needs = Record<'corrected' | 'gone' | 'missing' | 'displaced', ParticipantId[]>;

/** Dropped, and at a table without a Result. */
export function leaversIn(
  { participantsById }: LiveTournament,
  round: RoundView,
): { id: ParticipantId; table: number }[] {
  return round.matches.flatMap(({ table, seats, wins }) =>
    wins
      ? []
      : seats.filter((id) => participantsById.get(id)?.dropped).map((id) => ({ id, table })),
  );
}

/** Whom the tables that are still playing do not fit. */
export function needsOf(live: LiveTournament, round: RoundView, desk: Desk): Needs {
  const playing = (ids: ParticipantId[]): ParticipantId[] => {
    const asked = new Set(ids);
    return round.matches.flatMap(({ seats, wins }) =>
      wins ? [] : seats.filter((id) => asked.has(id)),
    );
  };
  return {
    corrected: playing(desk.corrected),
    gone: leaversIn(live, round)
      .map(({ id }) => id)
      .filter((id) => !desk.playingOn.includes(id)),
    missing: desk.unseated,
    displaced: playing(desk.displaced),
  };
}
