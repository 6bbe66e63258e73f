import type { TournamentFacts } from '../../protocol/events.ts';
import { runningRound } from '../../protocol/progress.ts';
import { newTournament } from '../state.ts';
import { leaveFloor, resumePlay, type Reducers } from './reducers.ts';

export const tournamentReducers: Reducers<TournamentFacts> = {
  tournamentCreated(tournament, founding) {
    Object.assign(tournament, newTournament(founding));
  },
  settingsChanged({ view, preview }, { changes }) {
    Object.assign(view.settings, changes);
    if (preview && changes.firstTable) preview.keepsTables = false;
  },
  linkReplaced({ links }, { link }) {
    links[link]++;
  },
  tournamentFinished(tournament, { early }) {
    tournament.view.status = 'finished';
    tournament.finishedEarly = early;
    tournament.preview = null;
  },
  tournamentCancelled(tournament) {
    tournament.view.status = 'cancelled';
    tournament.endedClock = tournament.view.clock ?? tournament.endedClock;
    leaveFloor(tournament);
    tournament.preview = null;
  },
  tournamentReopened(tournament) {
    if (runningRound(tournament.view)) tournament.view.clock = tournament.endedClock;
    resumePlay(tournament);
  },
  tournamentDeleted(tournament) {
    tournament.deleted = true;
  },
  coOrganizerAdded({ coOrganizers }, { account }) {
    coOrganizers.push(account);
  },
  coOrganizerRemoved(tournament, { account }) {
    tournament.coOrganizers = tournament.coOrganizers.filter(({ id }) => id !== account.id);
  },
  handoverOffered(tournament, { account }) {
    tournament.handoverTo = account;
  },
  handoverEnded(tournament) {
    tournament.handoverTo = null;
  },
  ownerChanged(tournament, { account }) {
    tournament.owner = account;
    tournament.view.owner = account?.username ?? null;
    tournament.coOrganizers = tournament.coOrganizers.filter(({ id }) => id !== account?.id);
  },
};
