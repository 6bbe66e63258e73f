import { isDeepStrictEqual } from 'node:util';
import type { TournamentEvent } from '../../protocol/events.ts';
import { fixedSettings, SHAPES_ROUNDS } from '../../protocol/fixed-settings.ts';
import { roundsOf } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Settings } from '../../protocol/settings.ts';
import { checkSettings } from '../settings.ts';
import { requireNotCancelled, requireNotOver, type Deciders } from './context.ts';
import { requireBetweenRounds } from './current-round.ts';

type Setting = keyof Settings;

function changesOf(settings: Settings, asked: Partial<Settings>): Partial<Settings> {
  const wanted = { ...(asked.visibility === 'private' && { signUp: false }), ...asked };
  return Object.fromEntries(
    Object.entries(wanted).filter(
      ([key, value]) => value !== undefined && !isDeepStrictEqual(settings[key as Setting], value),
    ),
  );
}

export const lifecycleDeciders = {
  updateSettings({ view, preview }, command) {
    const changes = changesOf(view.settings, command.settings);
    const setting = fixedSettings(view).find((key) => key in changes);
    if (setting) refuse('setting-is-fixed', { setting });
    const started = roundsOf(view, 'swiss').length;
    if ('swissRounds' in changes && (changes.swissRounds ?? 0) < started) {
      refuse('too-few-rounds', { started });
    }
    checkSettings({ ...view.settings, ...changes });

    const events: TournamentEvent[] = [{ type: 'settingsChanged', changes }];
    if (preview && SHAPES_ROUNDS.some((key) => key in changes)) {
      events.push({ type: 'previewDiscarded' });
    }
    return events;
  },

  replaceLink: (_, { link }) => [{ type: 'linkReplaced', link }],

  finishTournament(tournament) {
    requireNotOver(tournament);
    requireBetweenRounds(tournament);
    if (tournament.view.rounds.length === 0) refuse('no-round');
    return [{ type: 'tournamentFinished', early: true }];
  },

  cancelTournament(tournament) {
    requireNotCancelled(tournament);
    return [{ type: 'tournamentCancelled' }];
  },

  reopenTournament({ view, finishedEarly }) {
    if (view.status !== 'cancelled' && !finishedEarly) refuse('nothing-to-reopen');
    return [{ type: 'tournamentReopened' }];
  },

  deleteTournament: () => [{ type: 'tournamentDeleted' }],
} satisfies Partial<Deciders>;
