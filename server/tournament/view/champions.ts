import {
  byDivision,
  type Bracket,
  type ParticipantId,
  type Standing,
} from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';

export interface Champion {
  id: ParticipantId;
  division: string | undefined;
}

interface Played {
  readonly view: TournamentView;
  readonly brackets: Bracket[];
  readonly places: Standing[];
}

/** Returns who has the first of the final places: one player, or one in each Division. */
export function championsOf(played: Played): Champion[] {
  const { status, rounds, participants, settings } = played.view;
  if (status !== 'finished' || rounds.length === 0) return [];
  // A bracket that ended early has no winner, and its best seed is not one.
  const undecided = new Set(
    played.brackets
      .flatMap(({ rounds, champion }) => (champion ? [] : rounds))
      .flatMap(({ slots }) => slots.flatMap(({ seats }) => seats.map((seat) => seat?.id))),
  );
  return byDivision({ participants, divisions: settings.divisions }, played.places, ({ id }) => id)
    .flatMap(({ name, members: [first] }) => (first ? { id: first.id, division: name } : []))
    .filter(({ id }) => !undecided.has(id));
}
