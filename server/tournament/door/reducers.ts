import { known, plain, type Reducers } from '../reducer.ts';
import { rosterReducers } from '../roster/reducers.ts';
import type { Tournament } from '../state.ts';
import type { DoorFacts } from './events.ts';

function leave(tournament: Tournament, leaving: { ticket: number }[]): void {
  const tickets = new Set(leaving.map(({ ticket }) => ticket));
  tournament.waiting = plain(tournament.waiting).filter(({ ticket }) => !tickets.has(ticket));
}

export const doorReducers: Reducers<DoorFacts> = {
  waitingListJoined({ waiting, counters }, { waiters }) {
    for (const waiter of waiters) {
      waiting.push({ ...waiter });
      counters.ticket = waiter.ticket;
    }
  },
  waitingListLeft(tournament, { waiters }) {
    leave(tournament, waiters);
  },
  waitersAdmitted(tournament, { admitted }) {
    const byTicket = new Map(plain(tournament.waiting).map((waiter) => [waiter.ticket, waiter]));
    for (const { ticket, participant } of admitted) {
      const { ticket: own, link, division, ...person } = known(byTicket.get(ticket));
      // A Division may have been taken out of the settings while its Waiter waited.
      const kept = tournament.view.settings.divisions.find((name) => name === division);
      const newcomers = [{ id: participant, division: kept, ...person }];
      rosterReducers.participantsAdded(tournament, { newcomers, link });
      tournament.participantOfTicket[own] = participant;
    }
    leave(tournament, admitted);
  },
  checkedInSet({ details }, { participants, checkedIn }) {
    for (const id of participants) {
      if (checkedIn) known(details[id]).checkedIn = true;
      else delete known(details[id]).checkedIn;
    }
  },
  regularsLinked(tournament, { tournament: of, regulars }) {
    if (tournament.regulars?.of !== of) tournament.regulars = { of, successors: {} };
    for (const { earlier, participant, link, hasPhone } of regulars) {
      tournament.regulars.successors[earlier] = { participant, link };
      if (hasPhone) known(tournament.details[participant]).hasPhone = true;
    }
  },
};
