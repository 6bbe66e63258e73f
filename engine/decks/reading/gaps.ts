import { countOf, type DeckEntry } from '../decklist.ts';

const SMALLEST_DECK = 40;
const CONSTRUCTED_DECK = 60;
const COMMANDER_DECK = 100;
const LARGEST_SIDEBOARD = 15;

/**
 * MTGO marks its sideboard by an empty line alone, but people also leave one between creatures and
 * lands. The counts tell which is meant. Gives the entries that are the sideboard.
 */
export function sideboardAfterGap(blocks: DeckEntry[][]): DeckEntry[] {
  const sizes = blocks.map(countOf);
  const total = countOf(blocks.flat());
  if (blocks.length === 2) {
    return sizes[0]! < SMALLEST_DECK && total >= SMALLEST_DECK ? [] : blocks[1]!;
  }

  const isDoubleSpaced = blocks.every((block) => block.length === 1);
  let before = 0;
  for (const [index, size] of sizes.entries()) {
    const after = total - before;
    const followsDeck = before === CONSTRUCTED_DECK && after <= LARGEST_SIDEBOARD;
    const holdsCommanders = total === COMMANDER_DECK && after <= 2 && !isDoubleSpaced;
    if (followsDeck || holdsCommanders) return blocks.slice(index).flat();
    before += size;
  }
  return [];
}
