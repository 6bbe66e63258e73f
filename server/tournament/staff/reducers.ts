import type { Reducers } from '../reducer.ts';
import type { StaffFacts } from './events.ts';

export const staffReducers: Reducers<StaffFacts> = {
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
  judgeAdded({ judges }, { account }) {
    judges.push(account);
  },
  judgeRemoved(tournament, { account }) {
    tournament.judges = tournament.judges.filter(({ id }) => id !== account.id);
  },
  linkReplaced({ links }, { link }) {
    links[link]++;
  },
};
