import type { RulesetId } from '../record.ts';
import {
  distinctOpponentWinRate,
  opponentMatchPoints,
  opponentPlayedWinRate,
  playedWinRate,
} from './pod-tiebreakers.ts';
import { frozenOpponentOpponentWinRate, frozenOpponentWinRate } from './pokemon-tiebreakers.ts';
import type { Ruleset, Scoring } from './ruleset.ts';
import {
  gameWinRate,
  matchWinRate,
  opponentMean,
  pointsScored,
  winsAgainstThePlay,
} from './tiebreakers.ts';
import {
  lossSquares,
  pooledOpponentOpponentWinRate,
  pooledOpponentWinRate,
} from './yugioh-tiebreakers.ts';

export const rulesetIds = [
  'mtr',
  'mtr-melee',
  'topdeck',
  'addendum',
  'pokemon',
  'yugioh',
  'reform',
  'points-scored',
] as const satisfies readonly RulesetId[];

export type RulesetDefinition = Pick<Ruleset, 'scoring' | 'formulas'> &
  Partial<Omit<Ruleset, 'tiebreakers'>>;

/** A Ruleset that ranks by `formulas` in the order written. One-on-one unless it says otherwise. */
export function defineRuleset(definition: RulesetDefinition): Ruleset {
  return {
    tableSizes: [2],
    outcomeTiebreakers: 0,
    countsGames: false,
    countsScores: false,
    remainder: 'byes',
    assignsPlayDraw: false,
    ...definition,
    tiebreakers: Object.keys(definition.formulas),
  };
}

function points(win: number, draw: number, floor: number): Scoring {
  return { win, draw, loss: 0, bye: win, floor };
}

function builtInRulesets(): Record<RulesetId, Ruleset> {
  const omw = opponentMean(matchWinRate);
  const magic = { omw, gw: gameWinRate, ogw: opponentMean(gameWinRate) };
  return {
    // The Magic Tournament Rules print 0.33 and Melee computes a third, which changes real rankings.
    mtr: defineRuleset({
      scoring: () => points(3, 1, 0.33),
      formulas: magic,
      outcomeTiebreakers: 1,
      countsGames: true,
    }),
    'mtr-melee': defineRuleset({
      scoring: () => points(3, 1, 1 / 3),
      formulas: magic,
      outcomeTiebreakers: 1,
      countsGames: true,
    }),
    topdeck: defineRuleset({
      tableSizes: [3, 4, 5],
      scoring: () => points(5, 1, 0.2),
      formulas: { owr: distinctOpponentWinRate },
      outcomeTiebreakers: 1,
    }),
    addendum: defineRuleset({
      tableSizes: [3, 4, 5],
      scoring: (tableSize) => points(2 * tableSize - 1, 1, 1 / (2 * tableSize - 1)),
      formulas: { mw: playedWinRate, oamp: opponentMatchPoints, omw: opponentPlayedWinRate },
      outcomeTiebreakers: 3,
      remainder: 'smaller-tables',
    }),
    pokemon: defineRuleset({
      scoring: () => points(3, 1, 0.25),
      formulas: { owp: frozenOpponentWinRate, oowp: frozenOpponentOpponentWinRate },
      outcomeTiebreakers: 2,
    }),
    yugioh: defineRuleset({
      scoring: () => points(3, 1, 0),
      formulas: { owp: pooledOpponentWinRate, oowp: pooledOpponentOpponentWinRate, lossSquares },
      outcomeTiebreakers: 3,
    }),
    reform: defineRuleset({
      scoring: () => points(3, 0, 0.33),
      formulas: { gw: gameWinRate, watp: winsAgainstThePlay, omw },
      countsGames: true,
      assignsPlayDraw: true,
    }),
    'points-scored': defineRuleset({
      scoring: () => points(3, 1, 0.33),
      formulas: { scored: pointsScored, omw },
      countsScores: true,
    }),
  };
}

export const rulesets: Record<RulesetId, Ruleset> = /* @__PURE__ */ builtInRulesets();
