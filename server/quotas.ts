// Limits on what is held at one moment, where rate-limits.ts has those on what is done in a time.
import { refuse } from './protocol/refusals.ts';
import type { Asker } from './rate-limits.ts';
import { senderKey } from './rooms/receipts.ts';

const STREAMS = { inAll: 25_000, byAddress: 12_000, bySender: 100 };
/** Those without an Account have a share of their own, so that they cannot hold up an Organizer. */
const BODY_KILOBYTES = { visitors: 16_384, accounts: 49_152, byAccount: 22_528 };

type Share = [key: string, most: number];

/** To be called once, when what was held is let go. */
type Release = () => void;

function streamShares({ actor, address }: Asker, tournamentId: string): Share[] {
  const sender = senderKey(actor);
  const shares: Share[] = [
    ['streams', STREAMS.inAll],
    [`streams at ${address}`, STREAMS.byAddress],
  ];
  return sender ? [...shares, [`streams of ${tournamentId} ${sender}`, STREAMS.bySender]] : shares;
}

export class Quotas {
  readonly #held = new Map<string, number>();

  /** A socket or a feed. */
  holdStream(holder: Asker, tournamentId: string): Release {
    return this.#hold(streamShares(holder, tournamentId), 1) ?? refuse('too-many-connections');
  }

  holdBody(accountId: string | undefined, bytes: number): Release {
    const shares: Share[] = accountId
      ? [
          ['bodies of Accounts', BODY_KILOBYTES.accounts],
          [`bodies of ${accountId}`, BODY_KILOBYTES.byAccount],
        ]
      : [['bodies of visitors', BODY_KILOBYTES.visitors]];
    return (
      this.#hold(shares, Math.ceil(bytes / 1024)) ?? refuse('too-many-requests', { seconds: 1 })
    );
  }

  #hold(shares: Share[], amount: number): Release | undefined {
    const after = (key: string, step: number): number => (this.#held.get(key) ?? 0) + step;
    if (shares.some(([key, most]) => after(key, amount) > most)) return undefined;
    const add = (step: number): void => {
      for (const [key] of shares) {
        if (after(key, step) === 0) this.#held.delete(key);
        else this.#held.set(key, after(key, step));
      }
    };
    add(amount);
    return () => add(-amount);
  }
}
