import type { Presence } from '@colyseus/core';
import type { CommitNotice } from './feed/items.ts';
import { logError } from './log.ts';

const CHANNEL = 'tablecall:notices';

interface Topics {
  /** This Account's sign-ins or Lock have changed. */
  account: string;
  /** The outbox has something new. */
  pushes: null;
  [commit: `commit:${string}`]: CommitNotice;
}

type Listener<Topic extends keyof Topics> = (notice: Topics[Topic]) => unknown;

/** Tells whoever cares that something has happened, through Colyseus' presence. Keeps nothing. */
export class Notices {
  readonly #listeners = new Map<string, Set<(notice: never) => unknown>>();
  #presence: Presence | undefined;

  async connect(presence: Presence): Promise<void> {
    this.#presence = presence;
    await presence.subscribe(CHANNEL, ([topic, notice]: [string, never]) => {
      for (const listener of this.#listeners.get(topic) ?? []) {
        (async () => listener(notice))().catch((error) => logError(`hearing of ${topic}`, error));
      }
    });
  }

  publish<Topic extends keyof Topics>(topic: Topic, notice: Topics[Topic]): void {
    void this.#presence?.publish(CHANNEL, [topic, notice]);
  }

  /** Gives the function that ends the subscription. */
  subscribe<Topic extends keyof Topics>(topic: Topic, listener: Listener<Topic>): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }
}
