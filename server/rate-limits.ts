import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { nameKey } from './protocol/names.ts';
import { refuse } from './protocol/refusals.ts';
import { senderKey } from './rooms/receipts.ts';
import type { Actor } from './tournament/access.ts';

const LIST_CHARACTERS_A_POINT = 2_000;

/** Who asks, and from where. */
export interface Asker {
  actor: Actor;
  address: string;
}

type Limit = ((key: string, cost?: number) => Promise<void>) & {
  refund: (key: string) => Promise<unknown>;
};

function limit(points: number, seconds: number): Limit {
  const limiter = new RateLimiterMemory({ points, duration: seconds });
  const spend = async (key: string, cost = 1): Promise<void> => {
    await limiter.consume(key, cost).catch(({ msBeforeNext }: RateLimiterRes) => {
      refuse('too-many-requests', { seconds: Math.ceil(msBeforeNext / 1000) });
    });
  };
  return Object.assign(spend, { refund: (key: string) => limiter.reward(key) });
}

/** A whole hall shares one address, so whatever goes by address allows for a hall. */
export class RateLimits {
  readonly #commandsBySender = limit(20_000, 10);
  readonly #commandsByAddress = limit(20_000, 60);
  readonly #reservationsBySender = limit(300, 10);
  readonly #megabytesBySender = limit(128, 30);
  readonly #passwordsByAddress = limit(10_000, 600);
  readonly #guessesByUsername = limit(20, 300);
  readonly #tournamentsByAccount = limit(2_000, 3_600);
  readonly #costlyByAccount = limit(60, 3_600);
  readonly #deckWorkByCaller = limit(10_000, 60);

  /** Saving or checking a list. Guests have only the hall's address to go by. */
  deckWork({ actor, address }: Asker, list = '', id = ''): Promise<void> {
    const cost = 1 + Math.floor(list.length / LIST_CHARACTERS_A_POINT);
    return this.#deckWorkByCaller(`${id} ${senderKey(actor) ?? address}`, cost);
  }

  command(asker: Asker, id: string): Promise<void> {
    return this.#bySenderOrAddress(this.#commandsBySender, asker, id);
  }

  reservation(asker: Asker, id: string): Promise<void> {
    return this.#bySenderOrAddress(this.#reservationsBySender, asker, id);
  }

  #bySenderOrAddress(bySender: Limit, { actor, address }: Asker, id: string): Promise<void> {
    const sender = senderKey(actor);
    return sender ? bySender(`${id} ${sender}`) : this.#commandsByAddress(address);
  }

  upload(sender: string, bytes: number): Promise<void> {
    return this.#megabytesBySender(sender, bytes / 2 ** 20);
  }

  newTournament(accountId: string): Promise<void> {
    return this.#tournamentsByAccount(accountId);
  }

  /** For what goes through all of an Account's Tournaments. */
  costly(accountId: string): Promise<void> {
    return this.#costlyByAccount(accountId);
  }

  newPassword(address: string): Promise<void> {
    return this.#passwordsByAddress(address);
  }

  /**
   * Only wrong guesses count. They are counted first, or many at once would all get through. Those
   * from devices that are known for the name are counted apart.
   */
  async passwordCheck<Value>(
    { address, username, isKnown }: { address: string; username: string; isKnown: boolean },
    check: () => Promise<Value>,
  ): Promise<Value> {
    const key = `${address} ${isKnown} ${nameKey(username)}`;
    await this.#passwordsByAddress(address);
    await this.#guessesByUsername(key);
    const value = await check();
    await this.#guessesByUsername.refund(key);
    return value;
  }
}
