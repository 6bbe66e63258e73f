import { isOver } from './progress.ts';
import type { Settings } from './settings.ts';
import type { TournamentView } from './view.ts';

type Setting = keyof Settings;

export const SHAPES_ROUNDS: Setting[] = ['ruleset', 'tableSize', 'system', 'teams', 'firstRound'];
const SHAPES_CUT: Setting[] = ['swissRounds', 'cutSize', 'cutBestOf'];

export const isPlanFixed = (view: TournamentView): boolean =>
  view.cutSeeds !== null || isOver(view);

/** The settings that what has been played depends on, and that can so no longer change. */
export const fixedSettings = (view: TournamentView): Setting[] => [
  ...(view.rounds.length > 0 ? SHAPES_ROUNDS : []),
  ...(isPlanFixed(view) ? SHAPES_CUT : []),
];
