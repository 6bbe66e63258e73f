import type { DeckEntry } from '../../decklist.ts';

// Arena calls Dominaria DAR, and takes no other code for it.
const DOMINARIA = { arena: 'dar', scryfall: 'dom' };

export const scryfallSet = (set: string): string =>
  set === DOMINARIA.arena ? DOMINARIA.scryfall : set;

export const arenaSet = (set: string): string =>
  set === DOMINARIA.scryfall ? DOMINARIA.arena : set;

/**
 * Returns the printing as it follows a name: "(M11) 149". The text is empty unless it has both
 * parts and could be read back.
 */
export function printingText({ set = '', number = '' }: Pick<DeckEntry, 'set' | 'number'>): string {
  const text = `(${set.toUpperCase()}) ${number}`;
  return /^\(\w{2,6}\) \S+$/.test(text) ? text : '';
}
