/** A Game says how a deck is read and checked. Under `other`, a list is kept as it was typed. */
export const gameIds = ['magic', 'pokemon', 'yugioh', 'lorcana', 'other'] as const;

export type GameId = (typeof gameIds)[number];

/** These are proper names, the same in every language. */
export const gameNames: Record<Exclude<GameId, 'other'>, string> = {
  magic: 'Magic',
  pokemon: 'Pokémon',
  yugioh: 'Yu-Gi-Oh!',
  lorcana: 'Lorcana',
};

/** A list that names no Game is one for Magic. */
export const gameOf = ({ game = 'magic' }: { game?: GameId }): GameId => game;
