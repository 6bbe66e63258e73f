import type { ParticipantId } from '../../../engine/index.ts';
import type { ParticipantFacts } from '../../protocol/events.ts';
import type { ParticipantView } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import { known, listing, plain, type Reducers } from './reducers.ts';

const placeOf = ({ view }: Tournament, id: ParticipantId): number =>
  plain(view.participants).findIndex((participant) => participant.id === id);

export const draftOf = (tournament: Tournament, id: ParticipantId): ParticipantView =>
  known(tournament.view.participants[placeOf(tournament, id)]);

function endClaims({ claims }: Tournament, participants: Set<ParticipantId>): void {
  for (const [id, claim] of Object.entries(plain(claims))) {
    if (participants.has(claim.participant)) delete claims[Number(id)];
  }
}

function remove(tournament: Tournament, leaving: Set<ParticipantId>): void {
  const { view, entries, participantOfAccount, formerNames } = tournament;
  const listed = plain(view.participants);
  for (const { id, name } of listed.filter(({ id }) => leaving.has(id))) {
    formerNames[id] = name;
    const { accountId } = known(entries[id]);
    if (accountId) delete participantOfAccount[accountId];
    delete entries[id];
  }
  view.participants = listed.filter(({ id }) => !leaving.has(id));
  endClaims(tournament, leaving);
}

export const participantReducers: Reducers<ParticipantFacts> = {
  participantsAdded({ view, entries, participantOfAccount, counters }, { newcomers, link = 0 }) {
    for (const { id, name, dropped, disqualified, group, members, ...entry } of newcomers) {
      view.participants.push({
        id,
        name,
        ...(entry.accountId && { account: true }),
        ...(dropped && { dropped }),
        ...(disqualified && { disqualified }),
        ...(group && { group }),
        ...(members?.length ? { members } : {}),
      });
      entries[id] = { ...entry, link };
      if (entry.accountId) participantOfAccount[entry.accountId] = id;
      counters.participant = Number(id);
    }
  },
  participantEdited(tournament, { participant, changes: { group, ...changes } }) {
    const draft = Object.assign(draftOf(tournament, participant), changes);
    if (group === null) delete draft.group;
    else if (group) draft.group = group;
    if (draft.members?.length === 0) delete draft.members;
  },
  participantRemoved(tournament, { participant }) {
    remove(tournament, new Set([participant]));
  },
  participantsRemoved(tournament, { participants }) {
    remove(tournament, new Set(participants));
  },
  participantDropped(tournament, { participant, playsOn = false }) {
    draftOf(tournament, participant).dropped = true;
    tournament.playingOn = listing(tournament.playingOn, participant, playsOn);
  },
  disqualificationSet(tournament, { participant, disqualified }) {
    const draft = draftOf(tournament, participant);
    if (disqualified) draft.disqualified = true;
    else delete draft.disqualified;
  },
  participantReinstated(tournament, { participant }) {
    const draft = draftOf(tournament, participant);
    delete draft.dropped;
    delete draft.disqualified;
    tournament.playingOn = listing(tournament.playingOn, participant, false);
  },
  paidSet({ entries }, { participants, paid }) {
    for (const id of participants) known(entries[id]).paid = paid;
  },
  sitOutSet({ entries }, { participant, round, out }) {
    const entry = known(entries[participant]);
    entry.sitsOut = listing(entry.sitsOut, round, out);
  },
  guestClaimed({ claims, counters }, { claim, ...facts }) {
    claims[claim] = { ...facts, state: 'open' };
    counters.claim = claim;
  },
  claimAnswered({ claims, entries }, { claim, approved }) {
    const answered = known(claims[claim]);
    answered.state = approved ? 'approved' : 'declined';
    if (approved) known(entries[answered.participant]).hasPhone = true;
  },
  claimsDeclined({ claims }, { claims: declined }) {
    for (const claim of declined) known(claims[claim]).state = 'declined';
  },
  claimWithdrawn({ claims }, { claim }) {
    delete claims[claim];
  },
  guestLinkReplaced(tournament, { participant }) {
    const entry = known(tournament.entries[participant]);
    entry.link++;
    delete entry.hasPhone;
    endClaims(tournament, new Set([participant]));
  },
};
