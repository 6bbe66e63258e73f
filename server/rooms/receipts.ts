import type { Keys } from '../accounts/keys.ts';
import { digest } from '../platform/digest.ts';
import type { Receipt } from '../protocol/answers.ts';
import type { Command } from '../tournament/commands.ts';
import type { CommandIdentity, LogEntry } from '../tournament/commit.ts';
import { isPersonal, type Actor } from '../tournament/access.ts';
import type { AccountChange } from '../tournament/roster/accounts.ts';

/** Returns the same key for every request of one Account, or else of one personal link. */
export function senderKey({ account, grants }: Actor): string | undefined {
  const personal = grants.find(isPersonal);
  return account?.id ?? (personal && JSON.stringify(personal));
}

export function identityOf(
  command: Command | AccountChange,
  actor: Actor,
): CommandIdentity | undefined {
  if (!('id' in command) || command.id === undefined) return undefined;
  // `joinAsGuest` and `claimGuest` give their sender a key, so a retry may come with another key
  // than the first try.
  const givesKey = command.type === 'joinAsGuest' || command.type === 'claimGuest';
  const sender = givesKey ? undefined : senderKey(actor);
  return {
    key: digest(JSON.stringify([sender, command.id])),
    hash: digest(JSON.stringify(command)),
  };
}

/**
 * A Receipt is made from the log alone, so that a repeat gets the same answer even after a restart.
 */
export function receiptOf(
  keys: Keys,
  tournamentId: string,
  { version, events }: Pick<LogEntry, 'version' | 'events'>,
): Receipt {
  const receipt: Receipt = { version };
  for (const event of events) {
    if (event.type === 'guestClaimed') {
      receipt.key = keys.for(tournamentId, { kind: 'claim', claim: event.claim, code: event.code });
    }
    if (event.type === 'penaltyIssued') receipt.penaltyId = event.given.id;
    if (event.type === 'waitingListJoined') {
      const { ticket, link, hasPhone } = event.waiters[0]!;
      receipt.waiting = event.place;
      if (hasPhone) receipt.key = keys.for(tournamentId, { kind: 'ticket', ticket, link });
    }
    if (event.type === 'participantsAdded') {
      receipt.participants = event.newcomers.map(({ id }) => id);
      const participant = event.newcomers.find(({ hasPhone }) => hasPhone)?.id;
      if (participant)
        receipt.key = keys.for(tournamentId, { kind: 'guest', participant, link: event.link ?? 0 });
    }
  }
  return receipt;
}
