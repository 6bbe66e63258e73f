import { known, plain, resumePlay, type Reducers } from '../reducer.ts';
import { newTournament } from '../state.ts';
import { impliedGame } from '../view/game.ts';
import type { PhaseFacts } from './events.ts';

export const phaseReducers: Reducers<PhaseFacts> = {
  tournamentCreated(tournament, creation) {
    Object.assign(tournament, newTournament(creation));
  },
  settingsChanged({ view, preview, waiting }, { changes, impliesGame }) {
    const [was, is] = [plain(view.settings.divisions), changes.divisions];
    // Those who wait follow their Division to its new name.
    for (const waiter of is?.length === was.length ? waiting : []) {
      const name = is![was.indexOf(waiter.division ?? '')];
      if (name && !was.includes(name) && !is!.includes(waiter.division!)) waiter.division = name;
    }
    Object.assign(view.settings, changes);
    if (impliesGame) view.settings.game = impliedGame(view.settings);
    if (preview && changes.firstTable) preview.keepsTables = false;
  },
  poolsPosted(tournament, { phase, opening }) {
    tournament.view.openings[phase] = opening;
    delete tournament.preview?.opening;
  },
  poolsTakenBack(tournament) {
    const { isPosted, ...opening } = plain(known(tournament.view.openings.pop()));
    if (isPosted && tournament.preview) tournament.preview.opening = opening;
    resumePlay(tournament);
  },
  tournamentFinished(tournament, { keepsPreview }) {
    tournament.view.status = 'finished';
    tournament.view.clock = null;
    if (!keepsPreview) tournament.preview = null;
  },
  tournamentCancelled(tournament, { keepsPreview }) {
    const { view } = tournament;
    view.status = 'cancelled';
    if (view.clock && !view.clock.purpose) tournament.endedClock = view.clock;
    view.clock = null;
    if (!keepsPreview) tournament.preview = null;
  },
  tournamentReopened(tournament) {
    const { view } = tournament;
    if (view.rounds.at(-1)?.status === 'running') view.clock = tournament.endedClock;
    resumePlay(tournament);
  },
  tournamentDeleted(tournament) {
    tournament.deleted = true;
  },
};
