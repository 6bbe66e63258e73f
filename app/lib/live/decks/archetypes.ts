import { recordsIn, sumOf, type MatchRecord } from '$lib/live/records.ts';
import { deckLabel } from '$lib/shared/decks/wording.ts';
import type { RegisteredDeck } from '$protocol/decks.ts';
import type { TournamentView } from '$protocol/view.ts';
import { deckPhaseOf } from '$view/deck-phases.ts';
import { nameKey } from '$view/names.ts';

export type Records = (decks: RegisteredDeck[]) => MatchRecord;

/** Returns undefined for a deck that has not played. */
export function winRateOf({ win, loss, draw }: MatchRecord): number | undefined {
  const played = win + loss + draw;
  return played > 0 ? win / played : undefined;
}

/** Counts the Matches played with the decks of this Phase. A Bye says nothing about a deck. */
export function deckRecords({ rounds, settings }: TournamentView, phase: number): Records {
  const played = rounds.filter((round) => deckPhaseOf(settings, round.phase) === phase);
  const records = recordsIn(played.map(({ matches }) => ({ matches, byes: [] })));
  return (decks) => sumOf(decks.flatMap(({ participant }) => records.get(participant) ?? []));
}

/** Groups the decks that share a label, and adds up their record. The most played come first. */
export function archetypesOf(
  decks: RegisteredDeck[],
  recordOf: Records,
): { alike: RegisteredDeck[]; record: MatchRecord }[] {
  const byLabel = new Map<string, RegisteredDeck[]>();
  for (const deck of decks) {
    const label = nameKey(deckLabel(deck) ?? '');
    if (!byLabel.has(label)) byLabel.set(label, []);
    byLabel.get(label)!.push(deck);
  }
  return [...byLabel.values()]
    .map((alike) => ({ alike, record: recordOf(alike) }))
    .sort(
      (a, b) =>
        b.alike.length - a.alike.length || (winRateOf(b.record) ?? 0) - (winRateOf(a.record) ?? 0),
    );
}
