import pLimit from 'p-limit';
import type { Keys } from '../accounts/keys.ts';
import { answerTo } from '../platform/answering.ts';
import type { Answer } from '../protocol/answers.ts';
import { LIMITS } from '../protocol/limits.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Quotas, Release } from './quotas.ts';
import type { RateLimits } from './rate-limits.ts';
import type { Submission } from './batch.ts';
import { senderIn } from './sender.ts';
import type { Writer } from './writer.ts';

/**
 * A body up to this size is not counted, so that nobody's uploads can stop the Results of their
 * hall.
 */
const SMALL_BYTES = 32 * 1024;

export interface DoorServices {
  keys: Keys;
  quotas: Quotas;
  rateLimits: RateLimits;
}

export interface Arrival extends Pick<Submission, 'command' | 'actor'> {
  /** The server's own commands have no address, and no limit holds them up. */
  address?: string;
  /** This is the size of a socket's message. HTTP counts a body before it reads it. */
  uncountedBytes?: number;
}

/** Counts a request's body or a socket's message, until the work on it has ended. */
export async function admitBytes(
  { quotas, rateLimits }: DoorServices,
  bytes: number,
  sender: () => Promise<{ accountId: string | undefined; address: string }>,
): Promise<Release> {
  if (bytes <= SMALL_BYTES) return () => {};
  const { accountId, address } = await sender();
  const release = quotas.holdBody(accountId, bytes);
  await rateLimits.upload(accountId ?? address, bytes).catch((error: unknown) => {
    release();
    throw error;
  });
  return release;
}

/**
 * The Door is the only way to a Tournament's writer, for HTTP and sockets alike. All limits on
 * commands are here.
 */
export class Door {
  readonly #services: DoorServices;
  readonly #writer: Writer;
  /** Some commands take longer to admit than others, and a socket's must keep their order. */
  readonly #inOrder = pLimit(1);

  constructor(services: DoorServices, writer: Writer) {
    this.#services = services;
    this.#writer = writer;
  }

  submit({ address, ...arrival }: Arrival): Promise<Answer> {
    const { command, actor } = arrival;
    if (address === undefined) return this.#writer.submit({ command, actor });
    const held: Release[] = [];
    return answerTo('admitting a command', async () => {
      await this.#inOrder(() => this.#admit({ ...arrival, address }, held));
      const network = this.#services.keys.markOf(this.#writer.lease.id, address);
      return this.#writer.submit({ command, actor, network });
    }).finally(() => held.forEach((release) => release()));
  }

  async #admit(arrival: Arrival & { address: string }, held: Release[]): Promise<void> {
    const { command, actor, address, uncountedBytes = 0 } = arrival;
    const { quotas, rateLimits } = this.#services;
    const sender = senderIn(this.#writer.tournament, arrival);
    const uploader = { accountId: actor.account?.id, address };
    try {
      await rateLimits.command(sender);
      held.push(quotas.holdCommand(sender));
      held.push(await admitBytes(this.#services, uncountedBytes, async () => uploader));
      if (command.type === 'checkIn') await rateLimits.checkIn(sender);
      if (command.type !== 'registerDeck') return;
      // A list that is too long is never read, and its sender is to hear that, not "wait".
      const { length } = command.list ?? '';
      await rateLimits.registration(sender, length > LIMITS.registeredListLength ? 0 : length);
    } catch (error) {
      // An outsider must not learn from a limit that a private Tournament exists.
      throw sender.mayView ? error : refuse('not-found');
    }
  }
}
