import { outcome, type Outcome, type ParticipantId, type Round } from '$engine';
import type { RegisteredDeck } from '$protocol/decks.ts';
import { nameKey } from '$view/names.ts';
import { deckLabel } from '$lib/shared/decks/wording.ts';

/**
 * A deck's record counts the Matches played, also in a Top cut. A Bye says nothing about a deck.
 */
type DeckRecord = Record<Outcome, number>;

export type Records = (decks: RegisteredDeck[]) => DeckRecord;

export const recordText = ({ win, loss, draw }: DeckRecord): string => `${win}–${loss}–${draw}`;

/** Returns undefined for a deck that has not played. */
export function winRateOf({ win, loss, draw }: DeckRecord): number | undefined {
  const played = win + loss + draw;
  return played > 0 ? win / played : undefined;
}

export function recordsIn(rounds: Round[]): Records {
  const outcomes: Record<ParticipantId, Outcome[]> = {};
  for (const match of rounds.flatMap(({ matches }) => matches)) {
    outcome(match)?.forEach((one, seat) => (outcomes[match.seats[seat]!] ??= []).push(one));
  }
  return (decks) => {
    const record = { win: 0, loss: 0, draw: 0 };
    for (const one of decks.flatMap(({ participant }) => outcomes[participant] ?? []))
      record[one]++;
    return record;
  };
}

/** Groups the decks that share a label, and adds up their record. The most played come first. */
export function archetypesOf(
  decks: RegisteredDeck[],
  recordOf: Records,
): { alike: RegisteredDeck[]; record: DeckRecord }[] {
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
