import type { AccountFacts } from '../../protocol/events.ts';
import { draftOf } from './participants.ts';
import { known, type Reducers } from './reducers.ts';

export const accountReducers: Reducers<AccountFacts> = {
  accountRenamed(tournament, { account: { id, username } }) {
    const { view, owner, coOrganizers, judges, handoverTo, participantOfAccount } = tournament;
    for (const official of [owner, handoverTo, ...coOrganizers, ...judges]) {
      if (official?.id === id) official.username = username;
    }
    view.owner = owner?.username ?? null;
    const participant = participantOfAccount[id];
    if (participant) draftOf(tournament, participant).name = username;
  },
  accountDeleted(tournament, { account: { id, username } }) {
    const participant = known(tournament.participantOfAccount[id]);
    const guest = draftOf(tournament, participant);
    guest.name = username;
    delete guest.account;
    const entry = known(tournament.entries[participant]);
    delete entry.accountId;
    entry.hadAccount = true;
    delete tournament.participantOfAccount[id];
  },
};
