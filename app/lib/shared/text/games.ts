import { gameNames, type GameId, type WrongGame } from '$engine';
import { m } from '$lib/paraglide/messages.js';

export const gameLabel = (id: GameId): string => (id === 'other' ? m.game_other() : gameNames[id]);

/** Names both Games of a list that is for the wrong one, as a sentence has them. */
export function bothGames({ game, expected }: WrongGame): Record<keyof WrongGame, string> {
  const name = (id: GameId): string => (id === 'other' ? m.game_another() : gameNames[id]);
  return { game: name(game), expected: name(expected) };
}
