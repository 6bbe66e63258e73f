// Settings depend on each other; the form keeps them in a state that the server takes.
import { cutSizes, type RulesetId } from '$engine';
import {
  allowsSignUp,
  defaultBestOf,
  mayBeFollowed,
  rulesetsFor,
  systemsFor,
} from '$view/settings.ts';
import { gameAfter } from '$view/game.ts';
import type { Settings } from '$protocol/settings.ts';
import { fittedPhases } from './phases/editing.ts';

export function withRuleset(settings: Settings, ruleset: RulesetId): Settings {
  const bestOf = settings.tableSize === 2 ? defaultBestOf(ruleset) : 1;
  return followed(settings, { ruleset, bestOf, cutBestOf: bestOf });
}

/** Makes a change that the Game may follow. */
export function followed(settings: Settings, change: Partial<Settings>): Settings {
  const after = { ...settings, ...change };
  return { ...after, game: gameAfter(settings, after) };
}

export function withTableSize(settings: Settings, tableSize: number): Settings {
  const fitting = rulesetsFor(tableSize);
  const ruleset = fitting.includes(settings.ruleset) ? settings.ruleset : fitting[0]!;
  const sizes = cutSizes(tableSize);
  const keepsCut = settings.cutSize === 0 || sizes.includes(settings.cutSize);
  return {
    ...withRuleset({ ...settings, tableSize }, ruleset),
    system: systemsFor(tableSize)[0]!,
    cutSize: keepsCut ? settings.cutSize : sizes[0]!,
    phases: settings.phases && fittedPhases(settings.phases, tableSize),
  };
}

/** Switches off what the form has hidden because it does not apply. */
export const applicable = (settings: Settings): Settings => ({
  ...settings,
  cutSize: mayBeFollowed(settings.system) ? settings.cutSize : 0,
  signUp: settings.signUp && allowsSignUp(settings) && settings.mode === 'live',
});

/** Only the changed settings are sent, so that another Organizer's change to the rest stays. */
export const changesBetween = (before: Settings, after: Settings): Partial<Settings> => ({
  // Without it, the server would let the Game follow a change that it was chosen against.
  ...(gameAfter(before, after) !== after.game && { game: after.game }),
  ...Object.fromEntries(
    Object.entries(after).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof Settings]),
    ),
  ),
});
