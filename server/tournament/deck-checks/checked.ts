// This file says who has been checked, and which checks the running Round has.
import type { ParticipantId } from '../../../engine/index.ts';
import type { DeckChecksView } from '../../protocol/deck-checks.ts';
import type { MatchView, ParticipantView } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import { memoize } from '../view/memoize.ts';
import { roundInPlay } from '../view/progress.ts';
import type { PastDeckCheck, StoredDeckCheck } from './events.ts';

/** A check counts from the moment that the decks are taken. */
export const madeChecks = (checks: StoredDeckCheck[]): PastDeckCheck[] =>
  checks.flatMap(({ round, seats, startedAt }) =>
    startedAt === undefined ? [] : { round, seats },
  );

export const timesChecked = memoize((checks: StoredDeckCheck[]): Map<ParticipantId, number> => {
  const times = new Map<ParticipantId, number>();
  for (const id of madeChecks(checks).flatMap(({ seats }) => seats))
    times.set(id, (times.get(id) ?? 0) + 1);
  return times;
});

/** A check follows its Match to another table, but not to other players. */
export function checksInPlay({ view, deckChecks }: Tournament): [StoredDeckCheck, MatchView][] {
  const ofRound = deckChecks.filter(({ round }) => round === view.rounds.length);
  if (ofRound.length === 0) return [];
  const wanted = new Set(ofRound.map(({ match }) => match));
  const matches = roundInPlay(view)?.matches.filter(({ id }) => wanted.has(id)) ?? [];
  const byId = new Map(matches.map((match) => [match.id, match]));
  return ofRound.flatMap((check) => {
    const match = byId.get(check.match!);
    return match?.seats.join() === check.seats.join() ? [[check, match]] : [];
  });
}

const fieldOf = memoize(
  (participants: ParticipantView[]): Set<ParticipantId> =>
    new Set(participants.filter(({ absent }) => !absent).map(({ id }) => id)),
);

export function deckChecksView(tournament: Tournament): DeckChecksView {
  const field = fieldOf(tournament.view.participants);
  return {
    checked: [...timesChecked(tournament.deckChecks).keys()].filter((id) => field.has(id)).length,
    field: field.size,
    inRound: checksInPlay(tournament).map(([{ id, startedAt, givenMs }, { table, seats }]) => ({
      ...{ id, table, seats },
      startedAt: startedAt ?? null,
      givenMs: givenMs ?? null,
    })),
  };
}
