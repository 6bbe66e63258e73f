import type { KnownEntry } from '../card.ts';
import { tally } from '../tally.ts';
import type { Game } from './game.ts';
import type { GameId } from './ids.ts';
import { lorcana } from './lorcana.ts';
import { magic } from './magic/index.ts';
import { other } from './other.ts';
import { pokemon } from './pokemon.ts';
import { yugioh } from './yugioh.ts';

export const games: Record<GameId, Game> = { magic, pokemon, yugioh, lorcana, other };

/** Returns one entry for each card in each zone. */
export const mergedFor = (entries: KnownEntry[], game: GameId = 'magic'): KnownEntry[] =>
  tally(entries, (entry) => `${entry.zone} ${games[game].cardKey(entry)}`);
