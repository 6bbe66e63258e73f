import type { Keys } from '../accounts/keys.ts';
import { digest } from '../digest.ts';
import type { Receipt } from '../protocol/answers.ts';
import type { Command } from '../protocol/commands.ts';
import type { CommandIdentity, LogEntry } from '../store/log.ts';
import { isPersonal, type Actor } from '../tournament/access.ts';
import type { AccountChange } from '../tournament/decide/accounts.ts';

/** The same for every request of one Account, or else of one personal link. */
export function senderKey({ account, grants }: Actor): string | undefined {
  const personal = grants.find(isPersonal);
  return account?.id ?? (personal && JSON.stringify(personal));
}

export function identityOf(
  command: Command | AccountChange,
  actor: Actor,
): CommandIdentity | undefined {
  if (!('id' in command) || command.id === undefined) return undefined;
  // These two give their sender a key, so a retry may already come with another than the first try.
  const givesKey = command.type === 'joinAsGuest' || command.type === 'claimGuest';
  const sender = givesKey ? undefined : senderKey(actor);
  return {
    key: digest(JSON.stringify([sender, command.id])),
    hash: digest(JSON.stringify(command)),
  };
}

/** From the log alone, so that a repeat gets the same answer after a restart too. */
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
    if (event.type === 'participantsAdded') {
      receipt.participants = event.newcomers.map(({ id }) => id);
      const participant = event.newcomers.find(({ hasPhone }) => hasPhone)?.id;
      if (participant)
        receipt.key = keys.for(tournamentId, { kind: 'guest', participant, link: event.link ?? 0 });
    }
  }
  return receipt;
}
