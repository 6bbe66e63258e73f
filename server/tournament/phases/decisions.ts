import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../protocol/refusals.ts';
import type { Settings } from '../../protocol/settings.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { requireNotCancelled, requireNotOver, type Deciders } from '../decision.ts';
import { requireDecksStay } from '../decks/plan-changes.ts';
import { movesFor } from '../divisions/decisions.ts';
import type { TournamentEvent } from '../events.ts';
import { isFinishedEarly } from '../roster/expected.ts';
import { requireBetweenRounds } from '../rounds/guards.ts';
import { hasOpenLength, phaseAt, planOf } from '../view/plan.ts';
import { roundsIn } from '../view/progress.ts';
import { checkSettings, fixedSettings, SHAPES_ROUNDS, withChanges } from '../view/settings.ts';

type Setting = keyof Settings;

function changesOf(settings: Settings, asked: Partial<Settings>): Partial<Settings> {
  const given = Object.fromEntries(
    Object.entries(asked).filter(([, value]) => value !== undefined),
  );
  const after = withChanges(settings, {
    ...(asked.visibility === 'private' && { signUp: false }),
    ...given,
  });
  return Object.fromEntries(
    Object.entries(after).filter(
      ([key, value]) => !isDeepStrictEqual(settings[key as Setting], value),
    ),
  );
}

/** Returns all that decides who meets whom in a Phase. */
function shapeOf(settings: Settings, index: number): object | undefined {
  const phase = planOf(settings)[index];
  if (!phase) return undefined;
  const { system, entry, pools, acrossPools = false, thirdPlace = false } = phase;
  return { system, entry, pools, acrossPools, thirdPlace };
}

/**
 * Once a Phase has opened, only the length of the latest can still change, and not to fewer Rounds
 * than have started.
 */
function checkOpenPhases(view: TournamentView, settings: Settings): void {
  view.openings.forEach((_, index) => {
    const phase = index + 1;
    if (!isDeepStrictEqual(shapeOf(view.settings, index), shapeOf(settings, index)))
      refuse('phase-has-started', { phase });
    const { rounds } = planOf(settings)[index]!;
    if (rounds === planOf(view.settings)[index]!.rounds || !hasOpenLength(view, index)) return;
    if (phase < view.openings.length) refuse('phase-has-started', { phase });
    const started = roundsIn(view, index).length;
    if ((rounds ?? 0) < started) refuse('too-few-rounds', { started });
  });
}

export const phaseDeciders = {
  updateSettings(tournament, command, { now }) {
    const { view, preview } = tournament;
    const changes = changesOf(view.settings, command.settings);
    // The flat settings only mirror a list of Phases, whose own refusal says more.
    const named =
      command.settings.phases && !fixedSettings(view).includes('phases')
        ? command.settings
        : changes;
    const setting = fixedSettings(view).find((key) => key in changes && key in named);
    if (setting) refuse('setting-is-fixed', { setting });
    const settings = { ...view.settings, ...changes };
    checkOpenPhases(view, settings);
    checkSettings(settings);
    requireDecksStay(tournament, settings);
    const moves = movesFor(tournament, settings, now);

    const events: TournamentEvent[] = [{ type: 'settingsChanged', changes }, ...moves];
    if (!preview) return events;
    // Another rule of entry only changes who is due, as a Drop does.
    const [was, is] = [view.settings, settings].map((one) => ({
      ...shapeOf(one, preview.phase),
      entry: null,
    }));
    const isRegrouped =
      preview.opening?.pools &&
      ('divisions' in changes || moves.length > 0) &&
      phaseAt(view, preview.phase).pools === 'flights';
    const isVoid =
      isRegrouped || SHAPES_ROUNDS.some((key) => key in changes) || !isDeepStrictEqual(was, is);
    return isVoid ? [...events, { type: 'previewDiscarded' }] : events;
  },

  finishTournament(tournament) {
    requireNotOver(tournament);
    requireBetweenRounds(tournament);
    if (tournament.view.rounds.length === 0) refuse('no-round');
    return [{ type: 'tournamentFinished', early: true, keepsPreview: true }];
  },

  cancelTournament(tournament) {
    requireNotCancelled(tournament);
    return [{ type: 'tournamentCancelled', keepsPreview: true }];
  },

  reopenTournament(tournament) {
    if (tournament.view.status !== 'cancelled' && !isFinishedEarly(tournament))
      refuse('nothing-to-reopen');
    return [{ type: 'tournamentReopened' }];
  },

  deleteTournament: () => [{ type: 'tournamentDeleted' }],
} satisfies Partial<Deciders>;
