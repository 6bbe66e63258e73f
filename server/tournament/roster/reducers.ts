import type { ParticipantId } from '../../../engine/index.ts';
import type { ParticipantView } from '../../protocol/view.ts';
import { known, listing, patched, plain, type Reducers } from '../reducer.ts';
import type { Tournament } from '../state.ts';
import { markAbsent } from './attendance.ts';
import type { RosterFacts } from './events.ts';

const placeOf = ({ view }: Tournament, id: ParticipantId): number =>
  plain(view.participants).findIndex((participant) => participant.id === id);

const draftOf = (tournament: Tournament, id: ParticipantId): ParticipantView =>
  known(tournament.view.participants[placeOf(tournament, id)]);

function endClaims({ claims }: Tournament, participants: Set<ParticipantId>): void {
  for (const [id, claim] of Object.entries(plain(claims))) {
    if (participants.has(claim.participant)) delete claims[Number(id)];
  }
}

function remove(tournament: Tournament, leaving: Set<ParticipantId>): void {
  const { view, details, participantOfAccount, formerNames } = tournament;
  const listed = plain(view.participants);
  for (const { id, name } of listed.filter(({ id }) => leaving.has(id))) {
    const { accountId, username } = known(details[id]);
    formerNames[id] = username ?? name;
    if (accountId) delete participantOfAccount[accountId];
    delete details[id];
  }
  const staying = listed.filter(({ id }) => !leaving.has(id));
  view.participants = patched(view.participants, staying);
  for (const opening of view.openings) {
    const pools = plain(opening.pools);
    if (pools) opening.pools = pools.map((ids) => ids.filter((id) => !leaving.has(id)));
  }
  endClaims(tournament, leaving);
  for (const key of ['penalties', 'notes'] as const) {
    const all: { participant: ParticipantId }[] = plain(tournament[key]);
    const kept = all.filter(({ participant }) => !leaving.has(participant));
    if (kept.length < all.length) Object.assign(tournament, { [key]: kept });
  }
}

function setDropped(tournament: Tournament, ids: ParticipantId[], dropped: boolean): void {
  const { view } = tournament;
  const changed = new Set(ids);
  plain(view.participants).forEach(({ id }, index) => {
    if (!changed.has(id)) return;
    const participant = known(view.participants[index]);
    if (dropped) participant.dropped = true;
    else delete participant.dropped;
  });
  tournament.playingOn = tournament.playingOn.filter((id) => !changed.has(id));
}

function reinstate(tournament: Tournament, ids: ParticipantId[]): void {
  setDropped(tournament, ids, false);
  for (const id of ids) delete known(tournament.details[id]).noShowIn;
}

function setSitOuts({ details }: Tournament, facts: RosterFacts['sitOutsSet']): void {
  for (const own of facts.participants.map((id) => known(details[id])))
    own.sitsOut = listing(own.sitsOut, facts.round, facts.out);
}

export const rosterReducers: Reducers<RosterFacts> = {
  participantsAdded({ view, details, participantOfAccount, counters }, { newcomers, link = 0 }) {
    const absent = view.rounds.length > 0;
    for (const newcomer of newcomers) {
      const { id, name, dropped, disqualified, division, group, members, ...own } = newcomer;
      view.participants.push({
        id,
        name,
        ...(own.accountId && { account: true }),
        ...(dropped && { dropped }),
        ...(disqualified && { disqualified }),
        ...(absent && { absent }),
        ...(division && { division }),
        ...(group && { group }),
        ...(members?.length ? { members } : {}),
      });
      details[id] = { ...own, link };
      if (own.accountId) participantOfAccount[own.accountId] = id;
      counters.participant = Number(id);
    }
  },
  participantEdited(tournament, { participant, changes }) {
    const draft = Object.assign(draftOf(tournament, participant), changes) as ParticipantView;
    if (!draft.group) delete draft.group;
    if (draft.members?.length === 0) delete draft.members;
  },
  participantRemoved(tournament, { participant }) {
    remove(tournament, new Set([participant]));
  },
  participantsRemoved(tournament, { participants }) {
    remove(tournament, new Set(participants));
  },
  participantDropped(tournament, { participant, noShow, playsOn }) {
    setDropped(tournament, [participant], true);
    if (noShow) known(tournament.details[participant]).noShowIn = tournament.view.rounds.length;
    if (playsOn) tournament.playingOn.push(participant);
  },
  disqualificationSet(tournament, { participant, disqualified }) {
    const draft = draftOf(tournament, participant);
    if (disqualified) draft.disqualified = true;
    else delete draft.disqualified;
  },
  participantReinstated(tournament, { participant }) {
    delete draftOf(tournament, participant).disqualified;
    reinstate(tournament, [participant]);
  },
  participantsDropped(tournament, { participants }) {
    setDropped(tournament, participants, true);
  },
  participantsReinstated(tournament, { participants }) {
    reinstate(tournament, participants);
  },
  sitOutsSet: setSitOuts,
  paidSet({ details }, { participants, paid }) {
    for (const id of participants) known(details[id]).paid = paid;
  },
  sitOutSet(tournament, { participant, round, out }) {
    setSitOuts(tournament, { participants: [participant], round, out });
  },
  outcomeAssigned(tournament, { participant, round, outcome }) {
    const own = known(tournament.details[participant]);
    const assigned = { ...plain(own.assigned) };
    if (outcome) assigned[round] = outcome;
    else delete assigned[round];
    own.assigned = assigned;

    const started = tournament.view.rounds[round - 1];
    if (!started) return;
    started.byes = listing(plain(started.byes), participant, outcome === 'bye');
    started.losses = listing(plain(started.losses), participant, outcome === 'loss');
    if (started.losses.length === 0) delete started.losses;
    markAbsent(tournament, [participant]);
  },

  guestClaimed({ claims, counters }, { claim, ...facts }) {
    claims[claim] = { ...facts, state: 'open' };
    counters.claim = claim;
  },
  claimAnswered({ claims, details }, { claim, approved }) {
    const answered = known(claims[claim]);
    answered.state = approved ? 'approved' : 'declined';
    if (approved) known(details[answered.participant]).hasPhone = true;
  },
  claimsDeclined({ claims }, { claims: declined }) {
    for (const claim of declined) known(claims[claim]).state = 'declined';
  },
  claimWithdrawn({ claims }, { claim }) {
    delete claims[claim];
  },
  guestLinkReplaced(tournament, { participant }) {
    const own = known(tournament.details[participant]);
    own.link++;
    delete own.hasPhone;
    endClaims(tournament, new Set([participant]));
  },

  accountRenamed(tournament, { account: { id, username } }) {
    const { view, owner, coOrganizers, judges, handoverTo, participantOfAccount } = tournament;
    for (const official of [owner, handoverTo, ...coOrganizers, ...judges]) {
      if (official?.id === id) official.username = username;
    }
    view.owner = owner?.username ?? null;
    const queued = plain(tournament.waiting).findIndex(({ accountId }) => accountId === id);
    if (queued >= 0) known(tournament.waiting[queued]).name = username;
    const participant = participantOfAccount[id];
    if (!participant) return;
    const own = known(tournament.details[participant]);
    if (own.username) own.username = username;
    else draftOf(tournament, participant).name = username;
  },
  accountDeleted(tournament, { account: { id, username } }) {
    const participant = known(tournament.participantOfAccount[id]);
    const guest = draftOf(tournament, participant);
    guest.name = username;
    delete guest.account;
    delete guest.hasRealName;
    const own = known(tournament.details[participant]);
    delete own.accountId;
    delete own.birthYear;
    delete own.username;
    delete own.playerId;
    own.hadAccount = true;
    delete tournament.participantOfAccount[id];
  },
};
