// Comprehensive Rules 903.3 and 702.124 say who may lead a deck, alone and together.
import { hasTypes, type Card, type KnownEntry } from '../../card.ts';
import { countOf, inZones } from '../../decklist.ts';
import type { Format, Leader } from './formats.ts';

/**
 * Returns the card's lines of rules text, without reminders. Scryfall's keywords are no use here,
 * because they call every kind of partner "Partner".
 */
const abilitiesOf = ({ text }: Card): string[] =>
  text.split('\n').map((line) => line.split(' (', 1)[0]!);

const isBackground = (card: Card): boolean => hasTypes(card, 'Legendary', 'Background');

export const isSpell = (card: Card): boolean =>
  hasTypes(card, 'Instant') || hasTypes(card, 'Sorcery');

export const isCompanion = (card: Card): boolean => /^Companion —/m.test(card.text);

export function mayLead(card: Card, leader: Leader): boolean {
  if (leader === 'oathbreaker') return hasTypes(card, 'Planeswalker');
  if (card.text.includes('can be your commander')) return true;
  return (
    hasTypes(card, 'Legendary') &&
    (hasTypes(card, 'Creature') ||
      hasTypes(card, 'Vehicle') ||
      (hasTypes(card, 'Spacecraft') && card.hasPower === true) ||
      (leader === 'brawl' && hasTypes(card, 'Planeswalker')) ||
      // Grist is a creature outside the battlefield, and so counts as one while the deck is built.
      /isn't on the battlefield, it's a [^.]* creature/.test(card.text))
  );
}

export const choosesBackground = (card: Card, other: Card): boolean =>
  abilitiesOf(card).includes('Choose a Background') && isBackground(other);

const accompaniesDoctor = (card: Card, other: Card): boolean =>
  abilitiesOf(card).includes("Doctor's companion") && other.typeLine.endsWith('— Time Lord Doctor');

const namesAsPartner = (card: Card, other: Card): boolean =>
  abilitiesOf(card).includes(`Partner with ${other.name}`);

const partnerKinds = (card: Card): string[] =>
  abilitiesOf(card).filter((ability) => /^(Partner(—.+)?|Friends forever)$/.test(ability));

export const mayLeadTogether = (a: Card, b: Card): boolean =>
  partnerKinds(a).some((kind) => partnerKinds(b).includes(kind)) ||
  (namesAsPartner(a, b) && namesAsPartner(b, a)) ||
  [choosesBackground, accompaniesDoctor].some((allows) => allows(a, b) || allows(b, a));

/** MTGO keeps commanders at the end of the sideboard, and the main deck is short by as many. */
function leadersInSideboard(entries: KnownEntry[], size: number, leader: Leader): KnownEntry[] {
  const sideboard = inZones(entries, 'sideboard');
  const missing = size - countOf(inZones(entries, 'main'));
  const last = missing === 1 || missing === 2 ? sideboard.slice(-missing) : [];
  const isPlausible =
    last.length === sideboard.length || last.some(({ card }) => card && mayLead(card, leader));
  return countOf(last) === missing && isPlausible ? last : [];
}

/** Moxfield lists commanders first and does not mark them. */
function leadersOnTop(entries: KnownEntry[], leader: Leader): KnownEntry[] {
  const [first, second] = inZones(entries, 'main');
  if (first?.quantity !== 1 || !first.card) return [];
  if (second?.quantity === 1 && second.card) {
    const isSignature =
      leader === 'oathbreaker' && mayLead(first.card, leader) && isSpell(second.card);
    if (isSignature || mayLeadTogether(first.card, second.card)) return [first, second];
  }
  return mayLead(first.card, leader) ? [first] : [];
}

/** Returns the entries, with the commanders moved to their zone where the list marks none. */
export function withCommanders(entries: KnownEntry[], { size, leader }: Format): KnownEntry[] {
  if (!leader || entries.some(({ zone }) => zone === 'commander')) return entries;
  const inSideboard = leadersInSideboard(entries, size, leader);
  const leaders = inSideboard.length > 0 ? inSideboard : leadersOnTop(entries, leader);
  return entries.map((entry) =>
    leaders.includes(entry) ? { ...entry, zone: 'commander' } : entry,
  );
}
