import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { nameKey } from '../tournament/view/names.ts';
import { refuse } from '../protocol/refusals.ts';
import { senderKey } from './receipts.ts';
import type { Sender } from './sender.ts';
import type { Actor } from '../tournament/access.ts';

const LIST_CHARACTERS_A_POINT = 2_000;

const costOfList = (length: number): number => 1 + Math.floor(length / LIST_CHARACTERS_A_POINT);

/** An Asker is who makes a request, and from where. */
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

/**
 * A whole hall shares one address, so whatever goes by address allows for a hall. Behind a proxy
 * that is not trusted all halls do, so each Tournament counts for itself.
 */
export class RateLimits {
  readonly #commandsBySender = limit(20_000, 10);
  readonly #commandsByAddress = limit(20_000, 60);
  readonly #streamsByAddress = limit(20_000, 60);
  readonly #reservationsBySender = limit(300, 10);
  readonly #kilobytesBySender = limit(128 * 1024, 30);
  readonly #passwordsByAddress = limit(10_000, 600);
  readonly #guessesByUsername = limit(20, 300);
  readonly #shortCodesByAddress = limit(300, 600);
  readonly #tournamentsByAccount = limit(2_000, 3_600);
  readonly #costlyByAccount = limit(60, 3_600);
  readonly #deckWorkByCaller = limit(10_000, 60);
  readonly #checkInsByPlayer = limit(10, 600);
  readonly #registrationsByPlayer = limit(200, 600);
  readonly #registrationsByAddress = limit(20_000, 600);

  /** Limits saving and checking a list. Guests have only the hall's address to go by. */
  deckWork({ actor, address }: Asker, list = ''): Promise<void> {
    return this.#deckWorkByCaller(senderKey(actor) ?? address, costOfList(list.length));
  }

  /** A registered list stays in the log for good, and anybody can become many players. */
  async registration(sender: Sender, listLength: number): Promise<void> {
    const { tournamentId, kind, address, name = address } = sender;
    const cost = costOfList(listLength);
    if (kind === 'staff') return this.#deckWorkByCaller(name, cost);
    if (kind !== 'player') return;
    await this.#registrationsByPlayer(name, cost);
    await this.#registrationsByAddress(`${tournamentId} ${address}`, cost);
  }

  command({ tournamentId, name, address }: Sender): Promise<void> {
    return name
      ? this.#commandsBySender(name)
      : this.#commandsByAddress(`${tournamentId} ${address}`);
  }

  /** Only a Participant's guess is ever compared with the code, and each of them has a name. */
  async checkIn({ name }: Sender): Promise<void> {
    if (name) await this.#checkInsByPlayer(name);
  }

  feed(sender: Sender): Promise<void> {
    return this.#stream(this.#commandsBySender, sender);
  }

  reservation(sender: Sender): Promise<void> {
    return this.#stream(this.#reservationsBySender, sender);
  }

  /**
   * Streams are limited apart from commands, so that a flood of onlookers stops nobody from
   * joining.
   */
  #stream(bySender: Limit, { tournamentId, name, kind, address }: Sender): Promise<void> {
    return name ? bySender(name) : this.#streamsByAddress(`${tournamentId} ${kind} ${address}`);
  }

  upload(sender: string, bytes: number): Promise<void> {
    // The limiter drops the fraction of a point.
    return this.#kilobytesBySender(sender, Math.ceil(bytes / 1024));
  }

  newTournament(accountId: string): Promise<void> {
    return this.#tournamentsByAccount(accountId);
  }

  /** Limits work that goes through all of an Account's Tournaments. */
  costly(accountId: string): Promise<void> {
    return this.#costlyByAccount(accountId);
  }

  /** Only a short code that finds nothing counts, and it is counted first, as a password is. */
  async codeGuess<Found>(address: string, find: () => Promise<Found>): Promise<Found> {
    await this.#shortCodesByAddress(address);
    const found = await find();
    if (found) await this.#shortCodesByAddress.refund(address);
    return found;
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
