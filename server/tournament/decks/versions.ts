import { countOf, diffDecks, gameOf, inZones, type Decklist } from '../../../engine/index.ts';
import type { DeckVersion } from '../../protocol/decks.ts';

/** Returns what a Deck history shows of a version. */
export const factsOf = (
  decklist: Decklist,
  before?: Decklist,
): Pick<DeckVersion, 'size' | 'changes'> => ({
  size: countOf(inZones(decklist.entries, 'commander', 'main')),
  changes: before ? diffDecks(before.entries, decklist.entries, gameOf(decklist)) : [],
});
