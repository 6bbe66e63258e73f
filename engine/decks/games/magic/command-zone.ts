import { hasTypes, nameOf, type Card, type KnownEntry } from '../../card.ts';
import { choosesBackground, isCompanion, isSpell, mayLead, mayLeadTogether } from './commanders.ts';
import { countOf, inZones } from '../../decklist.ts';
import type { FormatId, Leader } from './formats.ts';
import type { CardRule, DeckWarning } from '../../warnings.ts';

export const cardsOf = (entries: KnownEntry[]): Card[] => entries.flatMap(({ card }) => card ?? []);

const breaking = (rule: CardRule, cards: Card[]): DeckWarning[] =>
  [...new Set(cards.map(({ name }) => name))].map((card) => ({ rule, card }));

const fitsWithin = ({ colorIdentity }: Card, colors: string): boolean =>
  [...colorIdentity].every((color) => colors.includes(color));

function outsideIdentity(deck: Card[], leaders: Card[], leader: Leader): Card[] {
  const colors = leaders.map(({ colorIdentity }) => colorIdentity).join('');
  const outside = deck.filter((card) => !fitsWithin(card, colors));
  if (leader !== 'brawl' || colors !== '') return outside;
  // A colourless Brawl deck may run basic lands of one type (903.12e).
  const chosen = outside.find((card) => hasTypes(card, 'Basic'))?.colorIdentity;
  return outside.filter((card) => !hasTypes(card, 'Basic') || card.colorIdentity !== chosen);
}

export function commanderWarnings(
  entries: KnownEntry[],
  format: FormatId,
  leader: Leader,
): DeckWarning[] {
  const zone = inZones(entries, 'commander');
  const spells = leader === 'oathbreaker' ? zone.filter(({ card }) => card && isSpell(card)) : [];
  const leading = zone.filter((entry) => !spells.includes(entry));
  if (leading.length === 0) return [{ rule: 'no-commander' }];
  const leaders = cardsOf(leading);
  // An unknown commander has its own warning, and nothing can be measured against it.
  if (leaders.length < leading.length) return [];

  const unfit = leaders.filter(
    (card) => !mayLead(card, leader) && !leaders.some((other) => choosesBackground(other, card)),
  );
  const barred = leaders.filter(
    (card) => format === 'duel' && card.legalities.duel === 'restricted',
  );
  const warnings = [
    ...breaking('not-a-commander', unfit),
    ...breaking('banned-as-commander', barred),
  ];
  const [first, second] = leaders as [Card, Card?];
  if (leaders.length > 2 || (second && !mayLeadTogether(first, second))) {
    warnings.push({ rule: 'commander-pair', cards: leading.map(nameOf) });
  }
  if (leader === 'oathbreaker' && countOf(spells) !== leaders.length) {
    warnings.push({ rule: 'no-signature-spell' });
  }
  const deck = cardsOf(inZones(entries, 'commander', 'companion', 'main'));
  return [...warnings, ...breaking('color-identity', outsideIdentity(deck, leaders, leader))];
}

export function companionWarnings(entries: KnownEntry[], format: FormatId): DeckWarning[] {
  const zone = inZones(entries, 'companion');
  const cards = cardsOf(zone);
  // Scryfall has no word for a card that is legal in the deck but not beside it.
  const barred = cards.filter(
    ({ name }) => format === 'commander' && name === 'Lutri, the Spellchaser',
  );
  return [
    ...(countOf(zone) > 1 ? [{ rule: 'companions' as const, cards: zone.map(nameOf) }] : []),
    ...breaking(
      'not-a-companion',
      cards.filter((card) => !isCompanion(card)),
    ),
    ...breaking('banned-as-companion', barred),
  ];
}
