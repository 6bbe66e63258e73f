export interface Waiter {
  /** Tickets are numbered in the order of joining. */
  ticket: number;
  name: string;
  division?: string;
  accountId?: string;
  hasPhone?: boolean;
  network?: string;
  /** This numbers the Waiter's personal link, which stays theirs as a Participant. */
  link: number;
}

type Regular = {
  /** `earlier` is the Guest's id in the earlier Tournament. */
  earlier: string;
  participant: string;
  link: number;
  hasPhone?: boolean;
};

export interface DoorFacts {
  /** `place` is that of the first of them, from 1. Only an import brings more than one. */
  waitingListJoined: { waiters: Waiter[]; place: number };
  waitingListLeft: { waiters: Pick<Waiter, 'ticket' | 'name'>[] };
  /** `byDesk` is false for those who moved up because a place came free. */
  waitersAdmitted: { admitted: { ticket: number; participant: string }[]; byDesk: boolean };
  checkedInSet: { participants: string[]; checkedIn: boolean };
  regularsLinked: { tournament: string; regulars: Regular[] };
}
