// A list alone can show only some limits of a Commander bracket. It cannot show combos or intent.
import type { Card } from '../../card.ts';
import type { DeckWarning } from '../../warnings.ts';

const GAME_CHANGERS_ALLOWED: Record<number, number> = { 1: 0, 2: 0, 3: 3 };

// No card field marks mass land denial, so it is found by its plain wordings and by a list of the
// best-known other cards.
const DESTROYS_LANDS = /\b(?:destroy|exile) all (?:\w+,? ){0,4}lands(?! you)\b/i;
const DENIES_LANDS = new Set([
  'Back to Basics',
  'Blood Moon',
  'Harbinger of the Seas',
  'Magus of the Moon',
  'Rising Waters',
  'Stasis',
  'Static Orb',
  'Sunder',
  'Winter Moon',
  'Winter Orb',
]);

const deniesLands = ({ name, text }: Card): boolean =>
  DENIES_LANDS.has(name) || DESTROYS_LANDS.test(text);

const takesExtraTurn = ({ text }: Card): boolean => /\btakes? \w+ extra turns? after/i.test(text);

export function bracketWarnings(deck: Card[], bracket: number): DeckWarning[] {
  const limit = GAME_CHANGERS_ALLOWED[bracket];
  if (limit === undefined) return [];
  const named = (fits: (card: Card) => unknown): string[] => [
    ...new Set(deck.filter(fits).map(({ name }) => name)),
  ];
  const changers = named(({ gameChanger }) => gameChanger);
  const denial = named(deniesLands);
  const turns = bracket === 1 ? named(takesExtraTurn) : [];

  const warnings: DeckWarning[] = [];
  if (changers.length > limit) {
    warnings.push({ rule: 'game-changers', cards: changers, bracket, limit });
  }
  if (denial.length > 0) warnings.push({ rule: 'land-denial', cards: denial, bracket });
  if (turns.length > 0) warnings.push({ rule: 'extra-turns', cards: turns, bracket });
  return warnings;
}
