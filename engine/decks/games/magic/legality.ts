import { bracketWarnings } from './brackets.ts';
import { hasTypes, type Card, type KnownEntry } from '../../card.ts';
import { cardsOf, commanderWarnings, companionWarnings } from './command-zone.ts';
import { withCommanders } from './commanders.ts';
import { countOf, inZones } from '../../decklist.ts';
import { formats, type DeckRules, type Format, type FormatId } from './formats.ts';
import { printingText } from './printings.ts';
import { cardKeyOf, companionsApart, tally } from '../../tally.ts';
import { unreadLines, type DeckCheck, type DeckWarning } from '../../warnings.ts';
import type { CheckOptions, DeckToCheck } from '../game.ts';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

function copiesAllowed(card: Card, usual: number): number {
  if (hasTypes(card, 'Basic') || card.text.includes('A deck can have any number of')) {
    return Infinity;
  }
  const word = /A deck can have (?:up to|only) (\w+) card/.exec(card.text)?.[1];
  return word && NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : usual;
}

function sizeWarnings(entries: KnownEntry[], { size, sideboard, leader }: Format): DeckWarning[] {
  const warnings: DeckWarning[] = [];
  const count = countOf(inZones(entries, 'commander', 'main'));
  if (count < size) warnings.push({ rule: 'too-few-cards', count, limit: size });
  if (count > size && leader) warnings.push({ rule: 'too-many-cards', count, limit: size });

  // A companion takes a place in the sideboard, but needs none where the format has no sideboard.
  const beside = countOf([...inZones(entries, 'sideboard'), ...companionsApart(entries)]);
  const aside = leader ? beside - countOf(inZones(entries, 'companion')) : beside;
  if (aside > sideboard) warnings.push({ rule: 'sideboard-size', count: aside, limit: sideboard });
  return warnings;
}

function cardWarning({ card, name, quantity: count }: KnownEntry, id: FormatId): DeckWarning[] {
  if (!card) return [{ rule: 'unknown-card', card: name }];
  const legality = card.legalities[id];
  if (legality === 'banned') return [{ rule: 'banned', card: card.name }];
  if (legality === 'not_legal') return [{ rule: 'not-legal', card: card.name }];
  const isRestricted = legality === 'restricted' && !formats[id].leader;
  const limit = isRestricted ? 1 : copiesAllowed(card, formats[id].copies);
  if (count <= limit || id === 'limited') return [];
  return [{ rule: isRestricted ? 'restricted' : 'copies', card: card.name, count, limit }];
}

function catalogueWarnings(entries: KnownEntry[], id: FormatId, bracket: number): DeckWarning[] {
  const { leader } = formats[id];
  const owned = [
    ...inZones(entries, 'commander', 'main', 'sideboard'),
    ...companionsApart(entries),
  ];
  const played = cardsOf(inZones(entries, 'commander', 'companion', 'main'));
  return [
    ...(leader ? commanderWarnings(entries, id, leader) : []),
    ...companionWarnings(entries, id),
    ...tally(owned, cardKeyOf).flatMap((total) => cardWarning(total, id)),
    ...(id === 'commander' ? bracketWarnings(played, bracket) : []),
  ];
}

const printingWarnings = (entries: KnownEntry[]): DeckWarning[] =>
  entries
    .filter(({ contradicts }) => contradicts)
    .map((entry) => ({
      rule: 'wrong-printing',
      card: entry.name,
      printing: printingText(entry),
      other: entry.contradicts!,
    }));

function mismatches(deck: DeckRules, { format, bracket }: DeckRules): DeckWarning[] {
  if (format && deck.format && deck.format !== format) {
    return [{ rule: 'wrong-format', format: deck.format, expected: format }];
  }
  return bracket && deck.bracket && deck.bracket > bracket
    ? [{ rule: 'wrong-bracket', bracket: deck.bracket, limit: bracket }]
    : [];
}

function whyUnchecked(
  entries: KnownEntry[],
  id: FormatId | null,
  hasCatalogue: boolean,
): DeckCheck['unchecked'] {
  if (!id) return 'no-format';
  if (!hasCatalogue) return 'no-catalogue';
  const isJudged = ({ legalities }: Card): boolean =>
    ['legal', 'not_legal', 'banned', 'restricted'].includes(legalities[id] ?? '');
  return id === 'limited' || cardsOf(entries).every(isJudged) ? null : 'format-not-in-catalogue';
}

/** Returns every rule that the deck breaks, and the entries as they were judged. */
export function checkDeck(
  deck: DeckToCheck,
  { hasCatalogue, required = deck }: CheckOptions,
): DeckCheck & { entries: KnownEntry[] } {
  const id = required.format;
  const entries = id ? withCommanders(deck.entries, formats[id]) : deck.entries;
  const bracket = Math.min(deck.bracket ?? Infinity, required.bracket ?? Infinity);
  const warnings = [
    ...mismatches(deck, required),
    ...unreadLines(deck.skipped),
    ...printingWarnings(entries),
    ...(id ? sizeWarnings(entries, formats[id]) : []),
    ...(id && hasCatalogue ? catalogueWarnings(entries, id, bracket) : []),
  ];
  const unchecked = whyUnchecked(entries, id, hasCatalogue);
  const verdict = warnings.length > 0 ? 'warnings' : unchecked ? 'not-checked' : 'legal';
  return { verdict, unchecked, warnings, entries };
}
