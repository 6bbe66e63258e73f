import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import { requireNotOver, requireRoomFor, type Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { isSoldOut } from '../view/door.ts';
import type { Waiter } from './events.ts';
import { queueOf } from './queue.ts';

/** A place can be free while others wait, after Round 1 was taken back. Nobody gets past them. */
export const mustWait = ({ view, waiting }: Tournament): boolean =>
  view.settings.waitingList && (isSoldOut(view, view.participants.length) || waiting.length > 0);

export function joinQueue(
  { waiting, counters }: Tournament,
  applicant: Omit<Waiter, 'ticket'>,
): TournamentEvent {
  if (waiting.length >= LIMITS.participants) refuse('waiting-list-full');
  const { network } = applicant;
  if (network && waiting.filter((one) => one.network === network).length >= LIMITS.fromOneAddress)
    refuse('too-many-joins');
  const waiters = [{ ticket: counters.ticket + 1, ...applicant }];
  return { type: 'waitingListJoined', waiters, place: waiting.length + 1 };
}

export const waitersWith = ({ waiting }: Tournament, accountIds: string[]): Waiter[] =>
  accountIds.flatMap((id) => queueOf(waiting).byAccount.get(id) ?? []);

export const leaving = (waiters: Waiter[]): TournamentEvent[] =>
  waiters.length === 0
    ? []
    : [{ type: 'waitingListLeft', waiters: waiters.map(({ ticket, name }) => ({ ticket, name })) }];

function admitting({ counters }: Tournament, waiters: Waiter[], byDesk: boolean): TournamentEvent {
  const admitted = waiters.map(({ ticket }, i) => ({
    ticket,
    participant: String(counters.participant + i + 1),
  }));
  return { type: 'waitersAdmitted', admitted, byDesk };
}

/** Returns those of these tickets who still wait, in the order of the queue. */
function holdersOf({ waiting }: Tournament, tickets: (number | null)[]): Waiter[] {
  const named = new Set(tickets);
  const holders = waiting.filter(({ ticket }) => named.has(ticket));
  return holders.length > 0 ? holders : refuse('not-waiting');
}

/**
 * A command that frees a place before Round 1 gives it to the first in the queue. Taking that Round
 * back frees none, because whoever waited may have gone home since.
 */
export function moveUp(tournament: Tournament, _: string, before?: Tournament): TournamentEvent[] {
  const { view, waiting } = tournament;
  if (!before || waiting.length === 0 || view.openings.length > 0) return [];
  const isFreed =
    view.participants.length < before.view.participants.length ||
    view.settings.limit !== before.view.settings.limit ||
    before.view.status === 'cancelled';
  const free = (view.settings.limit ?? LIMITS.participants) - view.participants.length;
  return isFreed && free > 0 ? [admitting(tournament, waiting.slice(0, free), false)] : [];
}

export const waitingListDeciders = {
  leaveWaitingList: (tournament, _, { access }) => leaving(holdersOf(tournament, [access.ticket])),

  removeWaiting: (tournament, { tickets }) => leaving(holdersOf(tournament, tickets)),

  admitWaiting(tournament, { tickets }) {
    requireNotOver(tournament);
    const waiters = holdersOf(tournament, tickets);
    requireRoomFor(tournament, waiters.length);
    return [admitting(tournament, waiters, true)];
  },
} satisfies Partial<Deciders>;
