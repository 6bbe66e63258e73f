/**
 * `Leader` says what may lead a deck: a legendary creature or the like, a planeswalker too, or an
 * Oathbreaker.
 */
export type Leader = 'commander' | 'brawl' | 'oathbreaker';

export interface Format {
  name: string;
  /**
   * The size includes commanders but not the companion. It is exact if the deck has a leader, and
   * otherwise a minimum.
   */
  size: number;
  sideboard: number;
  copies: number;
  leader?: Leader;
}

const constructed = (name: string): Format => ({ name, size: 60, sideboard: 15, copies: 4 });

const singleton = (name: string, size: number, leader: Leader): Format => ({
  name,
  size,
  sideboard: 0,
  copies: 1,
  leader,
});

/** The keys are Scryfall's, except for `limited`, which has no card pool of its own. */
export const formats = {
  commander: singleton('Commander', 100, 'commander'),
  standard: constructed('Standard'),
  pioneer: constructed('Pioneer'),
  modern: constructed('Modern'),
  legacy: constructed('Legacy'),
  vintage: constructed('Vintage'),
  pauper: constructed('Pauper'),
  premodern: constructed('Premodern'),
  duel: singleton('Duel Commander', 100, 'commander'),
  brawl: singleton('Brawl', 100, 'brawl'),
  standardbrawl: singleton('Standard Brawl', 60, 'brawl'),
  oathbreaker: singleton('Oathbreaker', 60, 'oathbreaker'),
  limited: { name: 'Limited', size: 40, sideboard: Infinity, copies: Infinity } as Format,
};

export type FormatId = keyof typeof formats;

export const formatIds = Object.keys(formats) as [FormatId, ...FormatId[]];

export interface DeckRules {
  format: FormatId | null;
  /** `bracket` is the Commander bracket, from 1 to 5. */
  bracket: number | null;
}
