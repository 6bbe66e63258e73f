// A deck's comments and maybeboard are its owner's. This file makes what others get of its list.
import { gameOf, games, type Decklist } from '../../engine/index.ts';

/** Lines that could not be read stay, as they may be cards that are played. */
export const withoutMaybeboard = (decklist: Decklist): Decklist => ({
  ...decklist,
  skipped: decklist.skipped.filter(({ reason }) => reason !== 'not-in-deck'),
});

export const cardsAsText = (decklist: Decklist): string =>
  decklist.text ?? games[gameOf(decklist)].asText(decklist.entries);
