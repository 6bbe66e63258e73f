import { refuse } from './protocol/refusals.ts';
import { senderKey } from './rooms/receipts.ts';
import type { Actor } from './tournament/access.ts';

const MOST = { inAll: 25_000, byAddress: 12_000, bySender: 100 };

interface Holder {
  actor: Actor;
  address: string;
}

/** Counts the sockets and feeds that are open in this process. */
export class Streams {
  readonly #open = new Map<string, number>();

  requireRoom(holder: Holder, tournamentId: string): void {
    const full = ([key, most]: [string, number]): boolean => (this.#open.get(key) ?? 0) >= most;
    if (countersOf(holder, tournamentId).some(full)) refuse('too-many-connections');
  }

  /** Gives the function to call, once, when it has closed. */
  hold(holder: Holder, tournamentId: string): () => void {
    this.requireRoom(holder, tournamentId);
    const counters = countersOf(holder, tournamentId);
    const add = (step: number): void => {
      for (const [key] of counters) {
        const open = (this.#open.get(key) ?? 0) + step;
        if (open === 0) this.#open.delete(key);
        else this.#open.set(key, open);
      }
    };
    add(1);
    return () => add(-1);
  }
}

function countersOf({ actor, address }: Holder, tournamentId: string): [string, number][] {
  const sender = senderKey(actor);
  const counters: [string, number][] = [
    ['all', MOST.inAll],
    [`address ${address}`, MOST.byAddress],
  ];
  return sender ? [...counters, [`sender ${tournamentId} ${sender}`, MOST.bySender]] : counters;
}
