import {
  cardNameOf,
  foldCardName,
  gameOf,
  games,
  hasTypes,
  inZones,
  mergedEntries,
  rulesNamed,
  type Card,
  type DeckCheck,
  type Decklist,
  type DeckWarning,
  type DeckRules,
  type GameId,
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

/** These are the Tournament's Game and format, where a deck is held to them. */
export interface Against {
  game?: GameId;
  format?: string | null;
}

/** A Tournament's format comes before the deck's own, even one that is not known here. */
function rulesFor(deck: StoredDeck, { format }: Against): DeckRules {
  if (!games[gameOf(deck.decklist)].hasCatalogue) return { format: null, bracket: null };
  return format ? rulesNamed(format) : deck;
}

/** An event of the Game `other` takes any list. */
function wrongGame(
  decklist: Decklist,
  { game: expected = gameOf(decklist) }: Against,
): DeckWarning | undefined {
  const game = decklist.looksLike ?? gameOf(decklist);
  return game === expected || expected === 'other'
    ? undefined
    : { rule: 'wrong-game', game, expected };
}

export async function judge(
  edition: Edition | undefined,
  deck: StoredDeck,
  against: Against,
): Promise<DeckCheck & { entries: Identified[] }> {
  const { decklist, format, bracket } = deck;
  const game = games[gameOf(decklist)];
  const catalogue = game.hasCatalogue ? edition : undefined;
  const entries = (await catalogue?.identify(decklist.entries)) ?? decklist.entries;
  const check = game.check(
    { entries, skipped: decklist.skipped, format, bracket },
    { hasCatalogue: catalogue !== undefined, required: rulesFor(deck, against) },
  );
  // The catalogue knows better than the look of a list.
  const wrong = wrongGame(
    areMostKnown(entries) ? { ...decklist, looksLike: undefined } : decklist,
    against,
  );
  return wrong ? { ...check, verdict: 'warnings', warnings: [wrong, ...check.warnings] } : check;
}

const areMostKnown = (entries: KnownEntry[]): boolean =>
  entries.filter(({ card }) => card).length * 2 > entries.length;

const typeOf = (card: Card): CardType =>
  (TYPES.find((type) => hasTypes(card, type))?.toLowerCase() ?? 'other') as CardType;

function sheetCard(entry: KnownEntry, showsPrinting: boolean): SheetCard {
  const { card, quantity, zone, group, set, number } = entry;
  const name = cardNameOf(entry);
  const isOtherName = !foldCardName(name).includes(foldCardName(entry.name));
  return {
    ...{ name, quantity, zone },
    facts: card ? { type: typeOf(card), manaCost: card.manaCost, manaValue: card.manaValue } : null,
    ...(group && { group }),
    ...(showsPrinting && number && { printing: `${set!.toUpperCase()} ${number}` }),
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

const sheetCards = (entries: KnownEntry[], game: GameId): SheetCard[] =>
  mergedEntries(entries, game).map((entry) => sheetCard(entry, !games[game].hasCatalogue));

/** Returns what it takes to count or print a list, which is much less work than its sheet. */
export async function cardsOf(
  edition: Edition | undefined,
  deck: StoredDeck,
  against: Against,
): Promise<Pick<DeckSheet, 'game' | 'text' | 'cards' | 'warnings'>> {
  const game = gameOf(deck.decklist);
  const { entries, warnings } = await judge(edition, deck, against);
  return { game, text: deck.decklist.text ?? null, cards: sheetCards(entries, game), warnings };
}

export async function sheetOf(
  edition: Edition | undefined,
  deck: StoredDeck,
  against: Against = {},
): Promise<DeckSheet> {
  const game = gameOf(deck.decklist);
  const required = rulesFor(deck, against);
  const { entries, ...check } = await judge(edition, deck, against);
  const { entries: listed, skipped, guesses = [], name, text } = deck.decklist;
  // With no format and hardly a card known, it is a list for another game.
  const isMagic = areMostKnown(entries) || (required.format && !deck.decklist.looksLike);
  return {
    ...check,
    game,
    text: text ?? null,
    format: required.format,
    name: name ?? null,
    cards: sheetCards(entries, game),
    commanderAssumed: entries.some(({ zone }, i) => zone !== listed[i]!.zone),
    skipped,
    guesses: guessesLeft(guesses, entries),
    foundByPrinting: [...new Set(entries.flatMap((one) => (one.byPrinting ? one.name : [])))],
    unknown: edition && isMagic ? await unknownIn(edition, entries) : [],
    exports: text === undefined ? games[game].exports(entries) : { text },
  };
}
