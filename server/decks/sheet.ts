import {
  arenaText,
  cardNameOf,
  checkDeck,
  foldCardName,
  hasTypes,
  inZones,
  mergedEntries,
  mtgoText,
  rulesNamed,
  type Card,
  type DeckCheck,
  type Decklist,
  type DeckRules,
  type Guess,
  type KnownEntry,
} from '../../engine/index.ts';
import type { Edition } from '../cards/catalogue.ts';
import type { Identified } from '../cards/identify.ts';
import type { CardType, DeckSheet, SheetCard } from '../protocol/decks.ts';

const NAMES_WITH_SUGGESTIONS = 20;
// A card of two types is listed under the first that it has.
const TYPES = 'Land Creature Planeswalker Battle Instant Sorcery Artifact Enchantment'.split(' ');

export interface StoredDeck extends DeckRules {
  decklist: Decklist;
}

/** A Tournament's format comes before the deck's own, even one that is not known here. */
export const rulesFor = (deck: DeckRules, tournamentFormat?: string | null): DeckRules =>
  tournamentFormat ? rulesNamed(tournamentFormat) : deck;

export async function judge(
  edition: Edition | undefined,
  { decklist, format, bracket }: StoredDeck,
  required: DeckRules,
): Promise<DeckCheck & { entries: Identified[] }> {
  const entries = (await edition?.identify(decklist.entries)) ?? decklist.entries;
  const deck = { entries, skipped: decklist.skipped, format, bracket };
  return checkDeck(deck, { hasCatalogue: edition !== undefined, required });
}

const typeOf = (card: Card): CardType =>
  (TYPES.find((type) => hasTypes(card, type))?.toLowerCase() ?? 'other') as CardType;

function sheetCard(entry: KnownEntry): SheetCard {
  const { card, quantity, zone } = entry;
  const name = cardNameOf(entry);
  const isOtherName = !foldCardName(name).includes(foldCardName(entry.name));
  return {
    ...{ name, quantity, zone },
    facts: card ? { type: typeOf(card), manaCost: card.manaCost, manaValue: card.manaValue } : null,
    ...(isOtherName && { typed: entry.name }),
  };
}

async function unknownIn(edition: Edition, entries: KnownEntry[]): Promise<DeckSheet['unknown']> {
  const unknown: DeckSheet['unknown'] = [];
  const names = entries.filter(({ card }) => !card).map((entry) => [entry.name, entry] as const);
  for (const [name, { contradicts }] of new Map(names)) {
    const nearest = unknown.length < NAMES_WITH_SUGGESTIONS ? await edition.suggest(name) : [];
    unknown.push({ name, suggestions: [...new Set(nearest.concat(contradicts ?? []))] });
  }
  return unknown;
}

/** What was taken for the sideboard may have turned out to be MTGO's place for commanders. */
const guessesLeft = (guesses: Guess[], entries: KnownEntry[]): Guess[] =>
  inZones(entries, 'sideboard').length > 0
    ? guesses
    : guesses.filter(({ kind }) => kind !== 'sideboard' && kind !== 'sideboard-first');

export async function sheetOf(
  edition: Edition | undefined,
  deck: StoredDeck,
  tournamentFormat?: string | null,
): Promise<DeckSheet> {
  const required = rulesFor(deck, tournamentFormat);
  const { entries, ...check } = await judge(edition, deck, required);
  const { entries: listed, skipped, guesses = [], name } = deck.decklist;
  // With no format and hardly a card known, it is a list for another game.
  const isMagic = required.format ?? entries.filter(({ card }) => card).length * 2 > entries.length;
  return {
    ...check,
    format: required.format,
    name: name ?? null,
    cards: mergedEntries(entries).map(sheetCard),
    commanderAssumed: entries.some(({ zone }, i) => zone !== listed[i]!.zone),
    skipped,
    guesses: guessesLeft(guesses, entries),
    foundByPrinting: [...new Set(entries.flatMap((one) => (one.byPrinting ? one.name : [])))],
    unknown: edition && isMagic ? await unknownIn(edition, entries) : [],
    exports: { arena: arenaText(entries), mtgo: mtgoText(entries) },
  };
}
