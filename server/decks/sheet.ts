import {
  arenaText,
  cardNameOf,
  checkDeck,
  foldCardName,
  hasTypes,
  mergedEntries,
  mtgoText,
  rulesNamed,
  type Card,
  type DeckCheck,
  type Decklist,
  type DeckRules,
  type KnownEntry,
} from '../../engine/index.ts';
import type { Edition } from '../cards/catalogue.ts';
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
): Promise<DeckCheck & { entries: KnownEntry[] }> {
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
  for (const name of new Set(entries.filter(({ card }) => !card).map(cardNameOf))) {
    const suggestions = unknown.length < NAMES_WITH_SUGGESTIONS ? await edition.suggest(name) : [];
    unknown.push({ name, suggestions });
  }
  return unknown;
}

export async function sheetOf(
  edition: Edition | undefined,
  deck: StoredDeck,
  tournamentFormat?: string | null,
): Promise<DeckSheet> {
  const required = rulesFor(deck, tournamentFormat);
  const { entries, ...check } = await judge(edition, deck, required);
  const { entries: listed, skipped, name } = deck.decklist;
  // With no format and hardly a card known, it is a list for another game.
  const isMagic = required.format ?? entries.filter(({ card }) => card).length * 2 > entries.length;
  return {
    ...check,
    format: required.format,
    name: name ?? null,
    cards: mergedEntries(entries).map(sheetCard),
    commanderAssumed: entries.some(({ zone }, i) => zone !== listed[i]!.zone),
    skipped,
    unknown: edition && isMagic ? await unknownIn(edition, entries) : [],
    exports: { arena: arenaText(entries), mtgo: mtgoText(entries) },
  };
}
