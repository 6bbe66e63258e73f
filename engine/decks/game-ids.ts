/** A Game says how a deck is read and checked. Under `other`, a list is kept as it was typed. */
export const gameIds = ['magic', 'pokemon', 'yugioh', 'lorcana', 'other'] as const;

export type GameId = (typeof gameIds)[number];
