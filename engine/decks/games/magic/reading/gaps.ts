// MTGO marks its sideboard by an empty line alone, but people also leave one between creatures and
// lands, and some put the sideboard first. The counts tell which is meant.
import { countOf, inZones, type DeckEntry, type GuessKind, type Zone } from '../../../decklist.ts';

const SMALLEST_DECK = 40;
export const CONSTRUCTED_DECK = 60;
// This size exists because one companion asks for twenty more cards.
const LARGE_DECK = 80;
const COMMANDER_DECK = 100;
const LARGEST_SIDEBOARD = 15;
const PLAYSET = 4;

/** A Block holds the cards between two empty lines. */
export interface Block {
  entries: DeckEntry[];
  /** `isHeaded` tells whether a heading explains the empty line above the block. */
  isHeaded: boolean;
}

export interface Gap {
  kind: GuessKind;
  /** `entry` is the first entry below the gap. */
  entry: DeckEntry;
}

interface Split {
  block: Block;
  /** `above` counts the zone's cards above the block, and `below` counts them from the block on. */
  above: number;
  below: number;
}

/** Tells whether the entries are a deck of a usual size, and no more than a sideboard beside it. */
export const isWholeDeck = (entries: DeckEntry[]): boolean =>
  [SMALLEST_DECK, CONSTRUCTED_DECK, LARGE_DECK, COMMANDER_DECK].includes(
    countOf(inZones(entries, 'commander', 'main')),
  ) && countOf(inZones(entries, 'sideboard')) <= LARGEST_SIDEBOARD;

const blocksIn = (zone: Zone, blocks: Block[]): Block[] =>
  blocks
    .map((block) => ({ ...block, entries: inZones(block.entries, zone) }))
    .filter(({ entries }) => entries.length > 0);

function splitsOf(blocks: Block[]): Split[] {
  const total = countOf(blocks.flatMap(({ entries }) => entries));
  let above = 0;
  return blocks.slice(1).map((block, index) => {
    above += countOf(blocks[index]!.entries);
    return { block, above, below: total - above };
  });
}

const endsDeck = ({ above, below }: Split): boolean =>
  above === CONSTRUCTED_DECK && below <= LARGEST_SIDEBOARD;

const beginsDeck = ({ above, below }: Split): boolean =>
  above <= LARGEST_SIDEBOARD && below === CONSTRUCTED_DECK;

/** One empty line in a list with no headings is there for a reason, so it needs less proof. */
function kindOfOnlyGap({ above, below }: Split): GuessKind {
  const total = above + below;
  if (above >= SMALLEST_DECK || total < SMALLEST_DECK) return 'sideboard';
  const fitsDeck =
    below === CONSTRUCTED_DECK ||
    (above <= LARGEST_SIDEBOARD && below > CONSTRUCTED_DECK && below <= LARGE_DECK);
  return fitsDeck && total !== LARGE_DECK ? 'sideboard-first' : 'gap';
}

function sideboardAmong(blocks: Block[], open: Split[]): [Split, GuessKind] | undefined {
  const isDoubleSpaced = blocks.every(({ entries }) => entries.length === 1);
  const holdsCommanders = ({ above, below }: Split): boolean =>
    above + below === COMMANDER_DECK && below <= 2 && !isDoubleSpaced;
  const last = open.find((split) => endsDeck(split) || holdsCommanders(split));
  if (last) return [last, 'sideboard'];
  const [first] = open;
  const isFirst = first && beginsDeck(first) && !(isDoubleSpaced && first.above <= PLAYSET);
  return isFirst ? [first, 'sideboard-first'] : undefined;
}

function move(blocks: Block[], zone: Zone): void {
  for (const entry of blocks.flatMap(({ entries }) => entries)) entry.zone = zone;
}

const gapAbove = ({ block }: Split, kind: GuessKind): Gap => ({
  kind,
  entry: block.entries[0]!,
});

/**
 * Moves the likely sideboard out of the main deck of a list that marks none, and returns what was
 * guessed.
 */
export function findSideboard(all: Block[], isGrouped: boolean): Gap[] {
  const blocks = blocksIn('main', all);
  const splits = splitsOf(blocks);
  const open = splits.filter(({ block }) => !block.isHeaded);
  const [only] = !isGrouped && blocks.length === 2 ? open : [];
  const [chosen, kind] = only ? [only, kindOfOnlyGap(only)] : (sideboardAmong(blocks, open) ?? []);
  const at = chosen ? blocks.indexOf(chosen.block) : 0;
  if (kind === 'sideboard') move(blocks.slice(at), 'sideboard');
  if (kind === 'sideboard-first') move(blocks.slice(0, at), 'sideboard');

  // A heading just where a deck ends may be a misspelled "Sideboard".
  const passed = splits.find(
    (split) =>
      split !== chosen &&
      split.block.entries[0]!.zone === 'main' &&
      (!split.block.isHeaded || endsDeck(split) || beginsDeck(split)),
  );
  return [
    ...(chosen && kind ? [gapAbove(chosen, kind)] : []),
    ...(passed ? [gapAbove(passed, 'gap')] : []),
  ];
}

/**
 * Finds the main deck in a list that begins with "Sideboard" and has no heading where its deck
 * begins.
 */
export function findDeck(all: Block[]): Gap[] {
  const blocks = blocksIn('sideboard', all);
  const [first] = splitsOf(blocks);
  if (!first || first.below < SMALLEST_DECK || blocksIn('main', all).length > 0) return [];
  move(blocks.slice(1), 'main');
  return [gapAbove(first, 'sideboard-first')];
}
