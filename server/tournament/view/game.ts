import { gameNamed, rulesNamed, type GameId, type RulesetId } from '../../../engine/index.ts';
import type { Settings } from '../../protocol/settings.ts';

const GAME_OF_RULESET: Partial<Record<RulesetId, GameId>> = {
  pokemon: 'pokemon',
  yugioh: 'yugioh',
  'flesh-and-blood': 'other',
};

/**
 * Returns the Game of a Tournament that names none. The Ruleset comes before a Magic format, since
 * Pokémon has a Standard too.
 */
export function impliedGame({ ruleset, format }: Pick<Settings, 'ruleset' | 'format'>): GameId {
  const named = gameNamed(format ?? '') ?? GAME_OF_RULESET[ruleset];
  const isWargame = ruleset === 'points-scored' && !rulesNamed(format ?? '').format;
  return named ?? (isWargame ? 'other' : 'magic');
}

/** Returns the Game after a change. One that nobody has chosen follows the Ruleset and the format. */
export const gameAfter = (before: Settings, after: Settings): GameId =>
  before.game === impliedGame(before) ? impliedGame(after) : before.game;
