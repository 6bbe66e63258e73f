import { cumulativePoints, notLostRate } from './flesh-and-blood-tiebreakers.ts';
import {
  distinctOpponentWinRate,
  opponentMatchPoints,
  opponentPlayedWinRate,
  playedWinRate,
} from './pod-tiebreakers.ts';
import { frozenOpponentOpponentWinRate, frozenOpponentWinRate } from './pokemon-tiebreakers.ts';
import type { Ruleset, Scoring, Suggestions } from './ruleset.ts';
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

export type RulesetDefinition = Pick<Ruleset, 'scoring' | 'formulas'> &
  Partial<Omit<Ruleset, 'tiebreakers'>>;

/**
 * Makes a Ruleset that ranks by `formulas` in the order written. It is one-on-one unless it says
 * otherwise.
 */
export function defineRuleset(definition: RulesetDefinition): Ruleset {
  return {
    tableSizes: [2],
    outcomeTiebreakers: 0,
    headToHead: false,
    countsGames: false,
    countsScores: false,
    remainder: 'byes',
    assignsPlayDraw: false,
    suggestions: [],
    ...definition,
    tiebreakers: Object.keys(definition.formulas),
  };
}

function points(win: number, draw: number, floor: number): Scoring {
  return { win, draw, loss: 0, bye: win, floor };
}

const omw = opponentMean(matchWinRate);

// prettier-ignore
const LARGE_FIELDS: Suggestions = [[410, 10, 8], [227, 9, 8], [129, 8, 8], [65, 7, 8], [33, 6, 8]];

const magic = {
  formulas: { omw, gw: gameWinRate, ogw: opponentMean(gameWinRate) },
  outcomeTiebreakers: 1,
  countsGames: true,
  // prettier-ignore
  suggestions: [...LARGE_FIELDS, [17, 5, 8], [9, 5, 4]] satisfies Suggestions,
  extraTurns: 5,
};

const builtIn = {
  // The Magic Tournament Rules print 0.33 and Melee computes a third, which changes real rankings.
  mtr: defineRuleset({ ...magic, scoring: () => points(3, 1, 0.33) }),
  'mtr-melee': defineRuleset({ ...magic, scoring: () => points(3, 1, 1 / 3) }),
  topdeck: defineRuleset({
    tableSizes: [3, 4, 5],
    scoring: () => points(5, 1, 0.2),
    formulas: { owr: distinctOpponentWinRate },
    outcomeTiebreakers: 1,
    // prettier-ignore
    suggestions: [
      [961, 10, 16], [541, 9, 16], [305, 8, 16], [209, 7, 16], [129, 6, 16], [65, 5, 16],
      [35, 5, 10], [17, 4, 4], [8, 3, 4], [0, 3, 0],
    ],
  }),
  addendum: defineRuleset({
    tableSizes: [3, 4, 5],
    scoring: (tableSize) => points(2 * tableSize - 1, 1, 1 / (2 * tableSize - 1)),
    formulas: { mw: playedWinRate, oamp: opponentMatchPoints, omw: opponentPlayedWinRate },
    outcomeTiebreakers: 3,
    remainder: 'smaller-tables',
    // prettier-ignore
    suggestions: [
      [513, 9, 64], [257, 8, 40], [129, 7, 40], [65, 6, 16], [41, 5, 16], [33, 5, 13], [25, 4, 10],
      [17, 3, 7], [6, 2, 4], [0, 1, 0],
    ],
  }),
  pokemon: defineRuleset({
    name: 'Pokémon',
    scoring: () => points(3, 1, 0.25),
    formulas: { owp: frozenOpponentWinRate, oowp: frozenOpponentOpponentWinRate },
    outcomeTiebreakers: 2,
    headToHead: true,
    // prettier-ignore
    suggestions: [...LARGE_FIELDS, [21, 5, 8], [13, 5, 4], [9, 4, 4], [4, 3, 0]],
    extraTurns: 3,
  }),
  yugioh: defineRuleset({
    name: 'Yu-Gi-Oh!',
    scoring: () => points(3, 1, 0),
    formulas: { owp: pooledOpponentWinRate, oowp: pooledOpponentOpponentWinRate, lossSquares },
    outcomeTiebreakers: 3,
    // prettier-ignore
    suggestions: [
      [2049, 12, 0], [1025, 11, 8], [513, 10, 8], [257, 9, 8], [129, 8, 8], [65, 7, 8], [33, 6, 8],
      [17, 5, 4], [9, 4, 4], [4, 3, 0],
    ],
  }),
  'flesh-and-blood': defineRuleset({
    name: 'Flesh and Blood',
    scoring: () => points(1, 0, 0),
    formulas: {
      cmp: cumulativePoints,
      nl: notLostRate,
      onl: opponentMean(notLostRate),
      ocmp: opponentMean(cumulativePoints),
    },
    outcomeTiebreakers: 4,
    // prettier-ignore
    suggestions: [
      [385, 10, 8], [225, 9, 8], [129, 8, 8], [65, 7, 8], [33, 6, 8], [17, 5, 8], [9, 5, 4], [4, 3, 0],
    ],
    extraTurns: 1,
  }),
  reform: defineRuleset({
    ...magic,
    scoring: () => points(3, 0, 0.33),
    formulas: { gw: gameWinRate, watp: winsAgainstThePlay, omw },
    outcomeTiebreakers: 0,
    assignsPlayDraw: true,
  }),
  'points-scored': defineRuleset({
    scoring: () => points(3, 1, 0.33),
    formulas: { scored: pointsScored, omw },
    countsScores: true,
  }),
};

export type RulesetId = keyof typeof builtIn;

export const rulesets: Record<RulesetId, Ruleset> = builtIn;

export const rulesetIds = Object.keys(builtIn) as [RulesetId, ...RulesetId[]];
