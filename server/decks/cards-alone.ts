// A deck's comments and maybeboard are its owner's. This is what others get of its list.
import type { DeckEntry, Decklist } from '../../engine/index.ts';

const PRINTING = /^ \(\w{2,6}\) \S+$/;
const MARKS = { commander: ' *CMDR*', companion: ' *CMPN*', main: '', sideboard: '' };

/** Lines that could not be read stay, as they may be cards that are played. */
export const withoutMaybeboard = (decklist: Decklist): Decklist => ({
  ...decklist,
  skipped: decklist.skipped.filter(({ reason }) => reason !== 'not-in-deck'),
});

function lineOf({ quantity, name, zone, set = '', number = '' }: DeckEntry): string {
  const printing = ` (${set.toUpperCase()}) ${number}`;
  const card = `${quantity} ${name}${PRINTING.test(printing) ? printing : ''}${MARKS[zone]}`;
  return zone === 'sideboard' ? `SB: ${card}` : card;
}

/**
 * Unlike `arenaText` it reads back as the same deck: a printing identifies a card in another
 * language, and the order tells an unmarked commander.
 */
export const cardsAsText = (entries: DeckEntry[]): string => entries.map(lineOf).join('\n');
