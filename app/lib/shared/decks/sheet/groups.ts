import { isPasscode, type CardGroup, type GameId, type Zone } from '$engine';
import { alphabetical } from '$lib/shared/text/search.ts';
import type { CardType, DeckSheet, SheetCard } from '$protocol/decks.ts';
import { groupIds, groupLabel } from '../wording.ts';

export interface Group {
  id: Zone | CardType | CardGroup;
  label: string;
  cards: SheetCard[];
}

/** A passcode is printed on its card with eight digits. */
export const shownName = ({ name }: SheetCard, game: GameId): string =>
  game === 'yugioh' && isPasscode(name) ? name.padStart(8, '0') : name;

/** Groups the cards by zone, and those of the main deck by type. Each group keeps their order. */
export function groupsOf({ game, cards }: Pick<DeckSheet, 'game' | 'cards'>): Group[] {
  const isTyped = cards.some(({ zone, facts, group }) => facts ?? (zone === 'main' && group));
  const groupOf = ({ zone, facts, group }: SheetCard): string =>
    zone === 'main' ? (facts?.type ?? group ?? (isTyped ? 'other' : 'main')) : zone;
  return groupIds
    .map((id) => ({
      id,
      label: groupLabel(id, game),
      cards: cards.filter((card) => groupOf(card) === id),
    }))
    .filter((group) => group.cards.length > 0);
}

/** Sorts each group as a Judge sorts the cards on the table. */
export const groupsByName = ({ game, cards }: Pick<DeckSheet, 'game' | 'cards'>): Group[] =>
  groupsOf({
    game,
    cards: alphabetical(cards.map((card) => ({ name: shownName(card, game), card }))).map(
      ({ card }) => card,
    ),
  });
