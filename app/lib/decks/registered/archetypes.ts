import { outcome, type Outcome, type Round } from '$engine';
import type { RegisteredDeck } from '$protocol/decks.ts';
import { nameKey } from '$protocol/names.ts';
import { deckLabel } from '../wording.ts';

interface Archetype extends Record<Outcome, number> {
  decks: RegisteredDeck[];
}

export const matchesOf = ({ win, loss, draw }: Archetype): number => win + loss + draw;

export const winRateOf = (archetype: Archetype): number =>
  archetype.win / (matchesOf(archetype) || 1);

/** Decks that go by one label, with the Matches that they played. The most played come first. */
export function archetypesOf(decks: RegisteredDeck[], rounds: Round[]): Archetype[] {
  const byLabel = new Map<string, Archetype>();
  const byParticipant = new Map<string, Archetype>();
  for (const deck of decks) {
    const label = nameKey(deckLabel(deck));
    const archetype = byLabel.get(label) ?? { decks: [], win: 0, loss: 0, draw: 0 };
    archetype.decks.push(deck);
    byLabel.set(label, archetype);
    byParticipant.set(deck.participant, archetype);
  }
  for (const match of rounds.flatMap(({ matches }) => matches)) {
    outcome(match)?.forEach((result, seat) => {
      const archetype = byParticipant.get(match.seats[seat]!);
      if (archetype) archetype[result]++;
    });
  }
  return [...byLabel.values()].sort(
    (a, b) => b.decks.length - a.decks.length || winRateOf(b) - winRateOf(a),
  );
}
