import { cutSizes, rulesets } from '../../engine/index.ts';
import { defaultBestOf } from '../protocol/progress.ts';
import { refuse } from '../protocol/refusals.ts';
import type { NewTournament, Settings } from '../protocol/settings.ts';

/** Refuses settings that are each valid but do not fit together. */
export function checkSettings(settings: Settings): void {
  const { ruleset, tableSize, system, cutSize } = settings;
  const { tableSizes } = rulesets[ruleset];
  if (!tableSizes.includes(tableSize)) {
    refuse('ruleset-table-size', { ruleset, sizes: tableSizes.join(', ') });
  }
  if (tableSize > 2 && system !== 'swiss') refuse('system-needs-one-on-one');
  if (tableSize > 2 && (settings.bestOf > 1 || settings.cutBestOf > 1)) {
    refuse('pods-play-one-game');
  }
  const sizes = system === 'single-elimination' ? [0] : [...new Set([0, ...cutSizes(tableSize)])];
  if (!sizes.includes(cutSize)) refuse('impossible-cut', { sizes: sizes.join(', ') });
  if (settings.signUp && settings.visibility === 'private') refuse('sign-up-while-private');
}

export function settingsFor(asked: NewTournament): Settings {
  const bestOf = asked.bestOf ?? defaultBestOf(asked.ruleset);
  const settings: Settings = {
    startsAt: null,
    timeZone: 'UTC',
    location: '',
    description: '',
    format: null,
    system: 'swiss',
    teams: false,
    bestOf,
    swissRounds: null,
    pairingOrder: 'random',
    firstRound: 'random',
    cutSize: 0,
    cutBestOf: bestOf,
    roundLengthMs: null,
    limit: null,
    fee: null,
    signUp: false,
    visibility: 'private',
    mode: 'live',
    firstTable: 1,
    skippedTables: [],
    judgeCalls: false,
    outlook: true,
    ...asked,
  };
  checkSettings(settings);
  return settings;
}
