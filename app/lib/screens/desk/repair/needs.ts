import { openPhases, poolIndexes, type ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import type { Desk } from '$protocol/answers.ts';
import { roundInPlay } from '$view/progress.ts';
import type { RoundView, TournamentView } from '$protocol/view.ts';
import { isByPoints } from '$view/plan.ts';
import { wasPlayed } from '$view/forfeits.ts';
import { roundsMet } from '../paper/sheet.ts';

/** A schedule or a bracket decides its own pairings, so only a Swiss Round can be repaired. */
export function repairableRound(view: TournamentView): RoundView | undefined {
  const round = roundInPlay(view);
  return isByPoints(view, round?.phase) ? round : undefined;
}

export type Needs = Record<
  'corrected' | 'gone' | 'missing' | 'displaced' | 'idle',
  ParticipantId[]
>;

/** Returns the players who have dropped and are at a table without a Result. */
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

/** Returns the tables that are won only because the opponent stayed away, each with its winner. */
export const freeWinsIn = (
  { matches }: RoundView,
  { noShows }: Desk,
): { id: ParticipantId; table: number }[] =>
  noShows.length === 0
    ? []
    : matches.flatMap((match) => {
        const there = match.seats.filter((id) => !noShows.includes(id));
        const isFree = there.length === 1 && match.forfeits && !wasPlayed(match);
        return isFree ? { id: there[0]!, table: match.table } : [];
      });

/**
 * Finds a player with the Bye and one with a free win, who share a Pool and have not met, and so
 * could play each other.
 */
export function idlePair(
  { view, record, participantsById }: LiveTournament,
  round: RoundView,
  desk: Desk,
): { ids: ParticipantId[]; table: number } | undefined {
  const isHere = (id: ParticipantId): boolean => !participantsById.get(id)?.dropped;
  const wasAwarded = (id: ParticipantId): boolean =>
    desk.assigned.some((one) => one.participant === id && one.round === view.rounds.length);
  const byes = round.byes.filter((id) => isHere(id) && !wasAwarded(id));
  const freeWins = freeWinsIn(round, desk).filter(({ id }) => isHere(id));
  if (freeWins.length === 0 || view.settings.tableSize > 2 || desk.unseated.length > 0)
    return undefined;
  const phase = openPhases(record)[round.phase]!;
  const poolOf = phase.acrossPools ? undefined : poolIndexes(phase);
  for (const { id, table } of freeWins) {
    const bye = byes.find((other) => poolOf?.get(other) === poolOf?.get(id));
    if (bye && roundsMet(view, round.phase, [id, bye]).length === 0)
      return { ids: [id, bye], table };
  }
  return undefined;
}

/** Returns the players for whom the tables that are still playing no longer fit. */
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
    idle: idlePair(live, round, desk)?.ids ?? [],
  };
}
