import type { Presence } from '@colyseus/core';
import type { CommitNotice } from '../tournament/feed.ts';
import { logError } from './logger.ts';
import { randomToken } from './random-token.ts';

const CHANNEL = 'tablecall:notices';

interface Topics {
  /** This Account's sign-ins or Lock have changed. */
  account: string;
  /** The outbox has something new. */
  pushes: null;
  [commit: `commit:${string}`]: CommitNotice;
  /** This Participant's Registered deck has changed with the deck that it follows. */
  [deck: `deck:${string}`]: string;
}

type Listener<Topic extends keyof Topics> = (notice: Topics[Topic]) => unknown;

/** Tells its subscribers that something has happened, and stores nothing. */
export class Notices {
  readonly #listeners = new Map<string, Set<(notice: never) => unknown>>();
  readonly #self = randomToken(9);
  #presence: Presence | undefined;

  /** From now on, notices are also sent to other processes and received from them. */
  async share(presence: Presence): Promise<void> {
    this.#presence = presence;
    await presence.subscribe(CHANNEL, ([sender, topic, notice]: [string, string, unknown]) => {
      if (sender !== this.#self) this.#tell(topic, notice);
    });
  }

  publish<Topic extends keyof Topics>(topic: Topic, notice: Topics[Topic]): void {
    this.#tell(topic, notice);
    void this.#presence?.publish(CHANNEL, [this.#self, topic, notice]);
  }

  /** Gives the function that ends the subscription. */
  subscribe<Topic extends keyof Topics>(topic: Topic, listener: Listener<Topic>): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  #tell(topic: string, notice: unknown): void {
    for (const listener of this.#listeners.get(topic) ?? []) {
      const hear = async (): Promise<unknown> => listener(notice as never);
      hear().catch((error: unknown) => logError(`hearing of ${topic}`, error));
    }
  }
}
