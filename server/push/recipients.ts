// Pushes go to Accounts, and to the Guests who came by the waiting list.
import type { ParticipantId } from '../../engine/index.ts';
import type { Tournament } from '../tournament/state.ts';
import { memoize } from '../tournament/view/memoize.ts';

/** A Recipient is an Account's id, or what `holderOf` gives for a ticket. */
export type Recipient = string;

export const holderOf = ({ ticket, link }: { ticket: number; link: number }): Recipient =>
  `ticket ${ticket} ${link}`;

export const isHolder = (recipient: Recipient): boolean => recipient.startsWith('ticket ');

const ticketsByParticipant = memoize(
  (admitted: Tournament['participantOfTicket']) =>
    new Map(Object.entries(admitted).map(([ticket, id]) => [id, Number(ticket)])),
);

export function recipientOf(
  { details, participantOfTicket }: Tournament,
  id: ParticipantId,
): Recipient | undefined {
  const own = details[id];
  if (!own || own.accountId) return own?.accountId;
  const ticket = ticketsByParticipant(participantOfTicket).get(id);
  return ticket === undefined ? undefined : holderOf({ ticket, link: own.link });
}
