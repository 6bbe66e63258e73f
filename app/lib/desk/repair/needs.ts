import type { ParticipantId } from '$engine';
import type { Desk } from '$protocol/answers.ts';
import { isDrawn, listedIn, roundInPlay } from '$protocol/progress.ts';
import type { RoundView, TournamentView } from '$protocol/view.ts';

/** A schedule or a bracket decides its own pairings, so only a Swiss Round can be repaired. */
export function repairableRound(view: TournamentView): RoundView | undefined {
  const round = roundInPlay(view);
  return isDrawn(view.settings, round?.stage) ? round : undefined;
}

export type Needs = Record<'corrected' | 'gone' | 'missing' | 'displaced', ParticipantId[]>;

/** Whom the running Round does not fit. Those who sit it out count as missing too. */
export function needsOf(
  { participants, settings }: TournamentView,
  round: RoundView,
  desk: Desk,
): Needs {
  const playing = new Set(round.matches.flatMap(({ seats, wins }) => (wins ? [] : seats)));
  const accountedFor = new Set([...listedIn(round), ...desk.unpaid]);
  const ids = (list: typeof participants): ParticipantId[] => list.map(({ id }) => id);
  return {
    corrected: desk.corrected.filter((id) => playing.has(id)),
    gone: ids(participants.filter(({ id, dropped }) => dropped && playing.has(id))),
    missing: ids(participants.filter(({ id, dropped }) => !dropped && !accountedFor.has(id))),
    displaced: round.matches
      .filter(({ table, wins }) => !wins && settings.skippedTables.includes(table))
      .filter(({ table, seats }) => seats.every((id) => desk.fixedTables[id] !== table))
      .flatMap(({ seats }) => seats),
  };
}
