// A deck's comments and maybeboard are its owner's. This file makes what others get of its list.
import { printingText, type DeckEntry, type Decklist } from '../../engine/index.ts';

const MARKS = { commander: ' *CMDR*', companion: ' *CMPN*', main: '', sideboard: '' };

/** Lines that could not be read stay, as they may be cards that are played. */
export const withoutMaybeboard = (decklist: Decklist): Decklist => ({
  ...decklist,
  skipped: decklist.skipped.filter(({ reason }) => reason !== 'not-in-deck'),
});

function lineOf(entry: DeckEntry): string {
  const { quantity, name, zone } = entry;
  const card = `${quantity} ${name} ${printingText(entry)}`.trimEnd() + MARKS[zone];
  return zone === 'sideboard' ? `SB: ${card}` : card;
}

/** Unlike `arenaText` it keeps the list's order, which tells an unmarked commander. */
export const cardsAsText = (entries: DeckEntry[]): string => entries.map(lineOf).join('\n');
